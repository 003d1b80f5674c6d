## Names

language-name = English
list-separator = {", "}
planet = { $planet ->
    [mercury] Mercury
    [venus] Venus
    [earth] Earth
    [mars] Mars
    [jupiter] Jupiter
    [saturn] Saturn
    [uranus] Uranus
    [neptune] Neptune
   *[pluto] Pluto
}
level-title = { $planet } { $number }
# $name is the name in the level's pack. A translation lists, by $id, the names that it spells otherwise.
level-name = { $id ->
   *[other] { $name }
}
guest-title = Your sky
medal = { $medal ->
    [gold] Gold
    [silver] Silver
   *[bronze] Bronze
}
medal-count = { $count } { $medal ->
    [gold] gold
    [silver] silver
   *[bronze] bronze
} { $count ->
    [one] medal
   *[other] medals
}
command = { $command ->
    [up] Move up
    [down] Move down
    [left] Move left
    [right] Move right
    [press] Press a star
    [mark] Pencil mark
    [undo] Undo
    [redo] Redo
    [restart] Restart
    [solution] Solution
    [telescope] Telescope
    [sweep] Sweep one row
    [help] Help
    [full-screen] Full screen
   *[back] Back
}
key-space = Space
key-enter = Enter
right-click = right click

## The map

voyage = Voyage
begin = Begin
continue = Continue: { $level }
locked = Locked
unfinished = In progress
best = Your best: { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
all-gold = Gold in every sky. This planet is yours.
how-to-open = Locked. Clear { $count ->
    [one] one more sky
   *[other] { $count } more skies
} of { $planet } to travel here.
planet-progress = { $cleared } of { $total } cleared, { $golds } gold
planet-idea = { $planet ->
    [mercury] A press flips a star and its neighbors. Put them all out.
    [venus] Nine stars, and one recipe for each.
    [earth] Press under each lit star, and sweep the light away.
    [mars] Sweeping leaves one of seven patterns.
    [jupiter] Every light that a sweep leaves has its own answer.
    [saturn] One solution to every sky, so gold is always in reach.
    [uranus] A symmetric sky has a symmetric solution.
    [neptune] Every sky has 256 solutions. Find the shortest.
   *[pluto] A hundred stars, and only ten choices.
}

## Play

moves = Moves
minimum = Minimum
best-known = Best known
assisted = Help used: bronze at best
silver-within = Silver up to { $moves } moves
bronze-for-any = Bronze for any clear
clear-marks = Erase marks
cell = Row { $row }, column { $column }, { $state ->
    [lit] lit
   *[dark] dark
}
cell-ring = press here
cell-marked = marked

telescope-always = Here sweeping always works. Press under each lit star, row by row.
telescope-every = Sweep to the bottom and find what is left. Press its top row, then sweep again.
telescope-per-light = Sweep to the bottom and add the rows of the lights left. Press the sum in the top row, then sweep again.
telescope-basis = Sweep to the bottom and add each row whose first light is left. Press the sum in the top row, then sweep again.
telescope-left = Left
telescope-press = Press
telescope-sum = The sum appears here
telescope-row = Left at the bottom: { $left }. Press at the top: { $press }.
telescope-applies = Applies now. { $row }
telescope-sum-is = The sum. { $row }
telescope-advice = In the top row, press { $count ->
    [one] column
   *[other] columns
} { $columns }.

result-gold = { $moves ->
    [one] One move.
   *[other] { $moves } moves.
} No one can do it in fewer.
result-best-known = { $moves } moves. No shorter way is known.
result-above = { $moves } moves. It can be done in { $minimum }.
result-assisted = Cleared with help. Try it alone for silver or gold.
result-opened = The way to { $planet } is open.
next = Next
finish = Finish the voyage
try-again = Try again
back-to-map = Back to the map

ending-title = The stars are out
ending-text = You have come from Mercury to Pluto, and the night behind you is still. Thank you for traveling with us.
ending-golds-left = { $count ->
    [0] Every sky is gold. There is nothing left to prove.
    [one] One sky still waits for gold.
   *[other] { $count } skies still wait for gold.
}

## For screen readers

say-started = { $title }, { $name }. The minimum is { $minimum }.
say-pressed = Pressed. { $cell }.
say-swept = Swept a row with { $count } presses.
say-undone = Undone.
say-restarted = Restarted.
say-marked = Marked.
say-unmarked = Mark erased.
say-cleared = The sky is dark. { $medal }.
say-state = { $lit ->
    [one] 1 star
   *[other] { $lit } stars
} lit, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.

## Files

notice-title = A file could not be read
notice-missing = It was missing, so the game has opened its backup.
notice-restored = It was damaged, so the game has opened its backup. The damaged file is kept, unchanged, here:
notice-set-aside = It was damaged, so the game has started a new one. The damaged file is kept, unchanged, here:
notice-newer = It comes from a newer Stars Out and is left as it is. You can play, but nothing will be saved to it. Update the game to use it.
notice-unreadable = It is left as it is. You can play, but nothing will be saved to it. The system says: { $reason }
notice-reset-title = A new voyage
notice-reset = Your progress is reset. The old save is kept here:
notice-not-reset-title = Nothing was reset
notice-not-reset = The old save could not be kept, so your progress stays as it is. The system says: { $reason }
notice-ok = Play on
cannot-save = The game cannot save, and will keep trying. { $reason }

## Help, settings and about

help-rules-title = How to play
help-rules = Press a star to flip it and its neighbors above, below, left and right. Put out every star to clear the sky.
help-tools = Undo takes a move back. Pencil marks note the presses that you plan. The telescope shows a method that always works. None of them costs a medal.
help-medals-title = Medals
help-gold = Gold: the minimum, the fewest moves possible.
help-silver = Silver: up to half as many again, or two more if that is kinder.
help-bronze = Bronze: any clear.
help-assisted = After a look at the solution, a clear earns bronze. Restart for a fresh try.
help-tab = Next control
help-scroll = Scroll

settings = Settings
language = Language
language-system = System
text-size = Text size
volume = Volume
reduced-motion = Reduce motion
open-all = Open all planets
reset = Reset progress…
reset-question = Start over, with no medals? Your old save will be kept as a separate file.
reset-no = Keep my progress
reset-yes = Start over
keys = Keys
keys-listening = Press a key…
keys-reserved = { $key } steers the game, so it cannot be changed.
keys-taken = { $key } is already the key for “{ $command }”.
keys-take = Move it here
keys-reset = Use the usual keys

about = About
about-version = Version { $version }
about-game = A game of Lights Out, made with Rust and egui. Its planets are painted and its notes are played as you go.
about-credits = Lights Out was published by Tiger Electronics in 1995. A planet for each size of board is an idea from Unstar, by Periastro Studio.
about-translations = The Spanish and Japanese translations are model-made.
about-fonts = Fonts
