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
    [hint] Hint
    [lesson] Lesson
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
help-assisted = After a look at the solution, or a hint that shows a row or a star, a clear earns bronze. Restart for a fresh try.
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

## The telescope's other lenses, and the naked eye

previous = Previous
following = Following
place = row { $row } column { $column }
cell-shaded = highlighted
lens-table = Table
lens-quiet = Quiet patterns
recipe = Recipe for row { $row } column { $column }: press { $presses }.
recipes-how = Each tile is a recipe: press its rings, and only its star changes.
recipes-sum = The recipes of the lit stars add up to:
quiet-how = These presses change nothing. Lay one over your marks: same result, another count.
quiet-mark-sweep = Pencil in a sweep
quiet-count = { $count ->
    [one] 1 mark
   *[other] { $count } marks
}{ $clears ->
    [yes] , and the sky clears
   *[no] , not a solution
}
quiet-pattern = Quiet pattern { $number } leaves { $count } marks
naked-eye = Won by naked eye
naked-eye-possible = Can be solved by eye
naked-eye-offer = Naked eye: win gold with no telescope or sweep key
naked-eye-lost = Restart to try by naked eye
result-naked-eye = And by naked eye, with no tools.
help-naked-eye = Naked eye: gold with no telescope or sweep key, on the skies that show an eye.

## Lessons. Their arguments are figures, or the keys of the commands that they are named after.

lesson-title = { $planet ->
    [mercury] What a press does
    [venus] Recipes
    [earth] The sweep
    [mars] The sweep table
    [jupiter] The rows add
    [saturn] One solution
    [uranus] Symmetry
    [neptune] Quiet patterns
   *[pluto] Only ten choices
}
lesson-by-eye-title = Reading the sky
lesson-dismiss = Close the lesson
lesson-first-press = A press flips a star and its neighbors. One press puts out these three: click it, or use the arrows and { $press }.
lesson-press-flipped = That flipped the star and its two neighbors: lit went dark, and dark lit up. Pressing it again would flip them back.
lesson-presses-cancel = Two presses on one star cancel, yet both count as moves. Undo ({ $undo }) takes a move back for free.
lesson-order-is-free = Those same presses in any other order would leave this same sky. Only which stars you press matters.
lesson-each-once = Two presses on one star cancel, and order never matters. So ask of each star only this: press it once, or not at all?
lesson-recipes-exist = There is no cross to read here. But each star has a recipe that changes it alone. Open the telescope ({ $telescope }) to see them.
lesson-one-recipe = One star is lit, so one recipe is picked out. Press its rings. Other stars will light on the way, and go out again.
lesson-recipes-add = Each lit star needs its recipe. A ring that comes twice cancels, so press only the sum at the foot of the telescope.
lesson-sweep-begins = Find the topmost row with a light in it. Press directly under each of its lit stars, and the row goes dark.
lesson-sweep-goes-on = Now press under the lit stars of row { $row }. This is sweeping, and on Earth it always ends in the dark. { $sweep } sweeps a row for you.
lesson-sweep-will-leave = Sweep down ({ $sweep }). This time some stars will be left in the bottom row, and they will tell you what to do.
lesson-sweep-left = { $count ->
    [one] One star is
   *[other] { $count } stars are
} left, with no row below to press. Open the telescope ({ $telescope }) to look them up.
lesson-press-top-row = The table has found your bottom row. Press each top star that has an arrow, noting them all first. Then sweep again ({ $sweep }).
lesson-rows-add = { $count } lights pick { $count } rows of the table. Add them: a column that is ringed twice cancels. The sum is the top row to press.
lesson-mark-and-go-back = For a better medal, sweep only once: mark the stars that have an arrow ({ $mark }), restart or undo ({ $restart }), press your marks, and sweep.
lesson-press-marks = Your marks have stayed. Press them first, then sweep ({ $sweep }).
lesson-sweep-now-clears = The top row is right. Sweep to the bottom ({ $sweep }), and nothing will be left.
lesson-sweep-would-waste = Sweeping on clears the sky in { $moves } moves, but some would cancel. For gold, restart ({ $restart }) and press this top row before any sweep.
lesson-shorter-way-exists = Sweeping on clears the sky in { $moves } moves, but another solution is shorter. The quiet patterns in the telescope ({ $telescope }) can find it.
lesson-only-one-solution = Each sky here has just one solution, so any way with no star pressed twice is the shortest. Sweep, go back, top row, sweep: always gold.
lesson-mirrored = This sky is its own mirror image. So is its solution, or the mirrored presses would be a second one. Find half, and you have it all.
lesson-turned = This sky looks the same after a half turn. So does its one solution: each press has a partner across the center.
lesson-top-row-mirrored = The sum is symmetric too, so half of it was enough. Mark it ({ $mark }), restart ({ $restart }), press it and sweep.
lesson-many-solutions = This sky has 256 solutions, and a sweep seldom finds the shortest. Open the telescope ({ $telescope }) and pencil in a sweep to start from.
lesson-marks-are-long = Your { $count } marks clear the sky. Lay on a quiet pattern that lowers the count. If none in sight does, turn the page: one will.
lesson-marks-are-shortest = Your marks are a shortest solution. From a fresh start, press each one for gold.
lesson-ten-choices = A hundred stars, each to press or not. But once you have chosen the top row, the sweep decides all the rest. There are only ten choices.
lesson-no-choice-below = No press of a sweep is a choice: only the star below can put out a light above. That settles ninety of the hundred unknowns.
lesson-ten-equations = Ten stars at the bottom, ten choices at the top: the table solves those ten equations. Mark its sum ({ $mark }), restart ({ $restart }), press and sweep.

## Hints and the review

idea-corners = Here a press flips every star but the one in the opposite corner. No star needs more than one press.
idea-crosses = One press makes a cross of stars, cut short at an edge. Look for crosses and press their centers. Where two overlap, the star is dark.
idea-recipes = Each lit star has a recipe in the telescope. Add them up, and press the sum.
idea-sweep = Sweep: press under each lit star, row by row. From here nothing is shorter.
idea-top-row-first = Sweeping alone will not clear this. Sweep anyway, read what is left in the telescope, go back, and press that top row first.
idea-read-table = Only the bottom row is lit. The telescope's table says what to press at the top before you sweep again.
idea-quiet-patterns = A sweep would clear this, but not in the fewest moves. Adding a quiet pattern to it makes it shorter.
hint-warning = This hint was free. The next one shows a row, and limits this try to bronze.
hint-more = Ask again for more.
hint-row = The next press is in row { $row }.
hint-star = Press row { $row }, column { $column }. { $reason }
reason-only-way-up = The rows above need no more presses, so only this one can put out the star over it.
reason-sweep-leaves = Just sweeping, by pressing under each light, would leave { $count ->
    [one] one star
   *[other] { $count } stars
} lit at the bottom. So the top row needs a press.
reason-sweep-is-longer = Just sweeping would clear the sky too, but in { $count ->
    [one] one more move
   *[other] { $count } more moves
}.
reason-part-of = { $count ->
    [one] It clears the sky.
   *[other] It begins a way to clear the sky in { $count } moves.
}
review = Why not gold?
review-cancelled = Presses that cancel
review-quiet = A quiet pattern
review-shortest = A shortest way
review-cancelled-text = { $count ->
    [0] None of your presses cancelled.
   *[other] On the red stars you came full circle, so { $count } presses did nothing. The rings are the presses that are left.
}
review-quiet-text = { $count ->
    [0] The presses that are left are already as few as can be.
   *[other] Pressing the green pattern changes nothing. Add it to your ringed presses, and it takes away more than it brings: { $count } fewer.
}
review-shortest-text = { $count ->
    [one] This one press clears
   *[other] These { $count } presses clear
} the sky.
