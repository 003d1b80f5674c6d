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
    [rule-out] Rule out
    [note] Note
    [look] Look
    [undo] Undo
    [redo] Redo
    [restart] Restart
    [hint] Hint
    [lesson] Lesson
    [solution] Solution
    [telescope] Telescope
    [sweep] Sweep one row
    [survey] Mark the top row
    [net] Cube net
    [help] Help
    [full-screen] Full screen
   *[back] Back
}
key-space = Space
key-enter = Enter
right-click = right click
key-aside = {" "}({ $key })
long-touch = long touch

## The map

voyage = Voyage
begin = Begin: { $level }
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
    [earth] Every sky can be swept. Gold takes a shorter way.
    [mars] A short table tells you how to begin.
    [jupiter] Each star of the bottom row has its own answer.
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
cell-ring = press here
cell-marked = marked

telescope-always = Here sweeping always clears the sky, though seldom in the fewest moves. Press under each lit star, row by row.
telescope-every = Sweep, and look up what is left in the bottom row. Beside it are the top presses that cancel it.
telescope-per-light = Each star that a sweep leaves has a row here: the top presses that cancel it. The rows add.
telescope-basis = Add each row whose first star a sweep has left. The sum is the top presses that cancel them all.
telescope-left = Left over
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
fly-on = Fly on to { $planet }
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
say-cleared = The sky is cleared. { $medal }.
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
notice-restored = It was damaged, so the game has opened its backup. The damaged file is kept.
notice-set-aside = It was damaged, so the game has started a new one. The damaged file is kept.
notice-salvage = You can bring back what is left of it in Settings, under Kept copies.
notice-newer = It comes from a newer Stars Out and is left as it is. You can play, but nothing will be saved to it. Update the game to use it.
notice-unreadable = It is left as it is. You can play, and the game will save as soon as it can. The system says: { $reason }
notice-reset-title = A new voyage
notice-reset = Your progress is reset. You can bring the old save back in Settings, under Kept copies.
notice-not-reset-title = Nothing was reset
notice-not-reset = The old save could not be kept, so your progress stays as it is. The system says: { $reason }
notice-ok = Play on
window-not-opened = The game cannot open its window. It needs OpenGL: install or update your graphics driver, and start it again.
window-crashed = The game has stopped on a fault of its own. Start it again, and it opens where it was.
cannot-save = The game cannot save, and will keep trying. { $reason }
bad-link = This link leads to “{ $target }”, which is no level and no share code. It may have been cut short, or be for a newer Stars Out.

## Help, settings and about

help-rules-title = How to play
help-rules = Press a star to flip it and its neighbors above, below, left and right. Put out every star to clear the sky.
help-tools = Undo takes a move back. Pencil marks note the presses that you plan. The telescope shows a method that always works. None of them costs a medal.
help-first-tools = Undo takes a move back, and pencil marks note the presses that you plan. Neither costs a medal.
help-medals-title = Medals
help-gold = Gold: the minimum, the fewest moves possible.
help-silver = Silver: up to 1.5 times the minimum, or the minimum + 2 if that is more.
help-bronze = Bronze: any clear.
help-slips = Under fog, gold is for no slip, and silver for up to two, or more on a large board. A hint after the free one counts as a slip.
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
reset-question = Start over, with no medals? Your old save will be kept, and you can bring it back here.
reset-no = Keep my progress
reset-yes = Start over
kept-copies = Kept copies
kept-how = What you bring back is added to what you have now.
kept-reset = The save from before a reset, with { $medals ->
    [one] one medal
   *[other] { $medals } medals
}
kept-damaged = A damaged save, in which { $medals ->
    [one] one medal
   *[other] { $medals } medals
} can be read
kept-deleted = The deleted pack “{ $name }”
kept-original = The pack “{ $name }” as it was written by hand
kept-bring-back = Bring back
kept-delete = Delete this copy
make-room = Make room…
make-room-how = The storage is full. Export your progress first, and then delete what you can spare: kept copies, packs, or unfinished attempts at other puzzles ({ $attempts }). Medals stay.
drop-attempts = Delete those attempts
may-evict = This browser may erase your progress to make room, or after a long absence.
may-evict-dismiss = Understood
progress = Your progress
progress-in-folder = It is kept in { $folder }
progress-in-browser = It is kept in this browser, and goes if you clear the site’s data. Export it to keep a copy.
progress-export = Export progress…
progress-import = Import progress…
open-folder = Open the folder
progress-exported = Your progress and your packs are exported as one file.
progress-no-place = No file was chosen, so nothing was exported.
progress-not-exported = Nothing was exported. { $reason }
progress-imported = Imported. New or better medals: { $medals }. New packs: { $packs }.
progress-partly-imported = Imported. New or better medals: { $medals }. New packs: { $packs }. Packs that could not be read or stored: { $left }.
progress-no-file = No file was chosen. If no dialog appeared, drop the file on this page.
progress-unchanged = Nothing has changed. { $reason }
progress-not-ours = This file holds no progress of Stars Out. A pack or a board opens in the Workshop.
progress-damaged = This file is damaged or incomplete. Export it again.
progress-newer = This file needs a newer version of Stars Out.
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
about-sky = The stars and the figures of the constellations are from Olaf Frohn’s d3-celestial.
about-translations = The Spanish and Japanese translations are model-made.
about-licenses = Licenses of the fonts, the stars and the crates

## The telescope's other lenses, and the naked eye

previous = Previous
following = Following
place = row { $row } column { $column }
cell-shaded = highlighted
lens-table = Sweep
lens-quiet = Quiet patterns
recipe = Recipe for row { $row } column { $column }: press { $presses }.
recipes-how = Each tile is a recipe: its rings change only its star. Pick one to pencil it in.
quiet-how = Each of these changes nothing. Under it are the pencil marks that it would add (green on the board) and cancel (red).
quiet-mark-sweep = Pencil in a sweep
quiet-count = { $count ->
    [one] 1 mark
   *[other] { $count } marks
}{ $clears ->
    [yes] , and the sky clears
   *[no] , not a solution
}
quiet-pattern = Quiet pattern { $number } adds { $added } and cancels { $removed }
naked-eye = Won by naked eye
naked-eye-possible = Can be solved by eye
naked-eye-offer = Naked eye: gold by looking alone, with no tools
naked-eye-lost = Restart to try by naked eye
result-naked-eye = And by naked eye: with no tool.
help-naked-eye = Naked eye: gold by looking alone, with no tools, on the skies that show an eye.

## Lessons. Their arguments are figures, or the keys of the commands that they are named after.

lesson-title = { $topic ->
    [FirstPress] What a press does
    [OddCross] Odd or even
    [Crosses] Crosses
    [Edges] Crosses at an edge
    [Overlaps] Crosses that overlap
    [ShorterWay] A shorter way
    [Recipes] Recipes
    [RowByRow] Row by row
    [TopRow] The top row decides
    [RowsAdd] The rows add
    [OneSolution] One solution
    [Symmetry] Symmetry
    [PatternsCombine] Patterns combine
   *[TenEquations] Ten equations
}
lesson-dismiss = Close the lesson
lesson-first-press = { $input ->
    [touch] Put out every star. A touch flips a star and those beside it.
   *[keys] Put out every star. A click flips a star and those beside it. The arrows and { $press } work too.
}
lesson-presses-cancel = Two presses on one star cancel, yet both count as moves. Undo{ $undo } takes a move back for free.
lesson-sweep-begins = To sweep, find the topmost row with a light in it. Press directly under each of its lit stars, and the row goes dark. Then do the next row.
lesson-sweep-goes-on = Now press under the lit stars of row { $row }. On Earth a sweep always ends in the dark.
lesson-sweep-left = { $count ->
    [one] One star is
   *[other] { $count } stars are
} left, with no row below to press. Open the telescope{ $telescope } to look them up.
lesson-rows-add = { $count } leftover stars pick { $count } rows of the table. Add them: a column ringed twice cancels. The arrows show the sum. Put a pencil mark ({ $mark }) on each, and do not press yet.
lesson-press-marks = Now press each cell that has a pencil mark, in any order. Other stars may light on the way.

## Hints and the review

idea-crosses = From here it takes { $presses ->
    [one] one press
   *[other] { $presses } presses
}. { $whole ->
    [0] No cross that you need is all lit, so look for one with a dark star where another overlaps it.
    [one] One of the crosses that you need is all lit.
   *[other] { $whole } of the crosses that you need are all lit.
}
idea-recipes = { $lit ->
    [one] One star is lit. Its recipe, in the telescope, has { $presses } presses
   *[other] { $lit } stars are lit. Their recipes, in the telescope, have { $presses } presses in all
}, and { $left } remain once pairs cancel.
idea-sweep = Pressing under each lit star, row by row, clears the sky from here in { $moves ->
    [one] one move
   *[other] { $moves } moves
}. Nothing is shorter.
idea-top-row-first = A sweep from here would leave { $count ->
    [one] one star
   *[other] { $count } stars
} in the bottom row. So the top row still needs a press.
idea-read-table = { $lit ->
    [one] One star is
   *[other] { $lit } stars are
} left in the bottom row. The telescope's table turns that into { $presses ->
    [one] one press
   *[other] { $presses } presses
} at the top.
hint-warning = This hint was free. The next one shows where, and limits this try to bronze.
hint-more = Ask again for more.
hint-row = The next press is in { $band }.
hint-star = Press { $place }. { $reason }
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
review-cancelled-text = On the red stars you came full circle, so { $count } presses did nothing. The rings are the presses that are left.
review-quiet-text = Pressing the green pattern changes nothing. Add it to your ringed presses, and it takes away more than it brings: { $count } fewer.
review-shortest-text = { $count ->
    [one] This one press clears
   *[other] These { $count } presses clear
} the sky.

## The Observatory

observatory = Observatory
observatory-welcome = Why it all works, in ten short chapters. Each has something to touch.
next-chapter = Next chapter
chapter-title = { $chapter ->
    [numbers] Stars as numbers
    [gauss] Gauss, step by step
    [recipes] Recipes
    [quiet] Quiet patterns
    [counting] How many solutions?
    [sweeping] Sweeping is elimination
    [shortest] The shortest solution
    [all-lit] All lit
    [charts] Why nights work
   *[history] History
}
chapter-summary = { $chapter ->
    [numbers] A sky is a list of ones and zeros, and every star is an equation.
    [gauss] Light any stars you like, then watch elimination find the presses.
    [recipes] Where A has an inverse, each star can be changed alone, and that solves any sky.
    [quiet] Some sets of presses, made together, change nothing. They decide which skies can be cleared.
    [counting] One size has a single solution, and the next has thousands.
    [sweeping] Change the top row, and watch the bottom.
    [shortest] Finding a solution is easy. Finding the best is not.
    [all-lit] A full sky can always be put out. Here is why.
    [charts] A number says more than a light, and that is what makes a night fair.
   *[history] Half a century of toys and theorems.
}
size = Size
presses = { $count ->
    [one] 1 press
   *[other] { $count } presses
}
even = { $count }: even
odd = { $count }: odd
start-again = Start again
another-sky = Another sky
can-be-cleared = This sky can be cleared.
cannot-be-cleared = This sky cannot be cleared.
star-number = Star { $number }
numbers-equation = Each x is 1 if you press that star. The presses that reach this one must add up to its state, and 1 + 1 = 0.
numbers-vector = Write 1 for lit and 0 for dark, and this sky is the vector b = { $vector }. Tap a star to change it.
numbers-matrix = A { $side }×{ $side } board needs a { $cells }×{ $cells } matrix A: a row for each of its { $cells } stars, and a column for each of its { $cells } presses. Column { $number } is what pressing star { $number } flips. To clear the sky is to solve Ax = b.
numbers-blocks = ⊗ puts a copy of the right matrix wherever the left has a 1, and zeros elsewhere. Each block of A joins one row of the board to another. Switch the terms off and on.
term-itself = I: the star itself
term-vertical = M⊗I: above and below
term-horizontal = I⊗M: left and right
gauss-equations = One equation for each star
gauss-next = Next step
gauss-back = Step back
gauss-end = To the end
gauss-play = Play the answer
gauss-start = Each row of [A | b] is one star's equation. Swapping rows, or adding one to another, never changes the solutions. The aim is to give each unknown a pivot: a 1 that is alone in its column, in a row of its own.
gauss-step = Step { $step } of { $steps }: { $what }
gauss-swap = swap R{ $to } and R{ $from }, to bring up a 1 as the pivot of { $unknown }.
gauss-add = add R{ $from } to R{ $to }, so that only the pivot keeps { $unknown }.
gauss-free = no unused row has { $unknown }, so its column has no pivot. It is free: press that star or not, and the others adjust.
gauss-contradiction = R{ $row } now reads 0 = 1. No presses can make that true, so this sky cannot be cleared.
gauss-dark = Every unknown is 0: this sky is dark already. Light some stars.
gauss-answer = Each pivot row now gives its unknown in column b. Press: { $stars }. { $free ->
    [0] That is the only solution.
   *[other] The { $free } free unknowns are left at 0; choosing them gives { $solutions } solutions.
}
gauss-playing = Now your presses are real. Press each ringed star.
gauss-played = The sky is dark, just as the equations promised.
recipes-text = On 3×3 the matrix A has an inverse. Each column of A⁻¹ is a recipe: presses that change one star and no other. Pick several, and they add. A press that comes twice cancels.
recipes-picked = { $recipes ->
    [0] Pick a recipe, and see what its presses do.
    [one] One recipe: { $count } presses, and just one star changed.
   *[other] { $recipes } recipes add up to the ringed presses: { $count } in all.
}
recipes-challenge = Five-star challenge
recipes-goal = Put them out with recipes alone. { $count ->
    [one] One star is
   *[other] { $count } stars are
} left.
recipes-won = Dark! Five recipes add up to just { $count } presses: the rings.
quiet-part-play = Play one
quiet-part-test = The parity test
quiet-part-tally = One in four
quiet-part-solutions = Four solutions
quiet-press-next = Press the next ring
quiet-play-text = A quiet pattern q flips every star an even number of times: Aq = 0. On { $side }×{ $side }, every quiet pattern is a sum of these { $count }.
quiet-play-left = Press every ring and watch. { $count ->
    [one] One is
   *[other] { $count } are
} left.
quiet-play-done = { $count } presses, and nothing has changed.
quiet-test-text = Light any sky. It can be cleared exactly when it shares an even number of stars with each quiet pattern.
quiet-test-even = Every count is even: this sky can be cleared.
quiet-test-odd = A count is odd: this sky cannot be cleared.
quiet-test-why = A is symmetric, so any press flips an even number of a quiet pattern's stars. An odd count stays odd, and never reaches 0. Counting dimensions shows that nothing else can stand in the way.
quiet-tally-text = A 5×5 sky must pass two parity tests, and a random one passes each half the time. So one in four should be solvable. Try it.
quiet-tally-draw = { $count ->
    [one] 1 random sky
   *[other] { $count } random skies
}
quiet-tally = { $cleared } of { $tried } can be cleared: { $percent }%
quiet-tally-levels = Every level of the voyage is among the lucky ones. Each is what some presses make of a dark sky, and the same presses undo it.
quiet-solutions-text = Add a quiet pattern to a solution, and it is still a solution. 5×5 has the two patterns of the first tab, and a third that is their sum. So every solvable sky has exactly four solutions. Pick one to see it on the board.
counting-chart = d(n): the number of independent quiet patterns on an n×n board
counting-side = Side of the board
counting-result = { $side }×{ $side } has d = { $nullity }. Solutions of each solvable sky: { $count }.
counting-gcd = gcd = { $gcd }
counting-polynomials = These are the Chebyshev polynomials, with 1 + 1 = 0. d is the degree of the greatest common divisor of fₙ(x) and fₙ(x + 1).
counting-why = The reason: the roots of fₙ are the eigenvalues of M. Those of A = I + M⊗I + I⊗M are then 1 + λ + μ, for roots λ and μ. That is 0 just when μ = λ + 1, so each root that the two polynomials share, counting repeats, gives a quiet pattern.
sweeping-text = This sky began all lit. Choose the presses t in the green row, and the sweep makes all the others. So { $cells } unknowns are really { $side }. A plain sweep leaves r at the bottom, and each top press adds its column of the matrix C.
sweeping-left = { $count ->
    [one] One star is
   *[other] { $count } stars are
} left at the bottom. Find a top row that leaves none.
sweeping-dark = Nothing is left: this top row solves the sky.
sweeping-rank = A matrix's rank is its number of pivots: how many of its columns are independent. C has rank { $rank } of { $side }. { $rank ->
    [0] It is all zeros: the top row makes no difference, so sweeping clears every solvable sky.
   *[other] So a sweep can end in { $patterns } ways, counting the dark one.
} The rank that is missing, { $nullity }, is the number of independent quiet patterns.
shortest-text = This sky has { $total } solutions: any one of them, alone or plus a quiet pattern. Slide through them, from the longest to the shortest.
shortest-chart = How many solutions there are of each length
shortest-slider = Solution number
shortest-shown = Presses: { $count }. { $extra ->
    [0] None is shorter.
   *[other] That is { $extra } more than the minimum.
}
shortest-hard = Elimination finds one solution quickly, but says nothing of length. The game proves a minimum by comparing all 2ᵈ. That is easy here, and hopeless when d is large: it is the problem of decoding a linear code, for which no fast method is known.
all-lit-challenge = The challenge: put out this sky in { $minimum }. Moves so far: { $moves }.
proof-next = Next line
proof-goal = The parity test counts the lit stars of each quiet pattern q. Here all of them are lit, so we need only show that every q has an even number of stars.
proof-quiet = q changes nothing. So the flips that its presses make on its own stars add up to an even number.
proof-expand = Those flips are of two kinds: a star flipping itself, and two neighbors flipping each other.
proof-pairs = Neighbors flip each other both ways, so those flips come in pairs and drop out.
proof-done = What remains is one flip for each star of q. So their number is even, and the full sky can be cleared. This is Sutner's theorem.
all-lit-conditions = The proof does not rely on the grid. It needs only two colors, links that go both ways, and presses that flip their own star. The solver's verdict on all lit:
all-lit-case = { $case ->
    [torus] A torus
    [hex] Hexagons
    [cube] A cube
    [diagonal] Diagonal presses
    [knight] Knight's moves
    [hollow] 3×3 where a press spares its own star
    [colors] 2×2 with three colors
    [one-way] A ring of three with one-way links
   *[classic] The classic game
}
history-year = Year
history-date = { $year ->
    [1970] 1970s
   *[other] { $year }
}
history-text = { $date ->
    [merlin] Parker Brothers' handheld Merlin includes a 3×3 forerunner. Its presses are a little different: press a corner or a side to see.
    [xl] Vulcan Electronics' XL-25 brings the 5×5 board. It also has a mode in which a press reaches a knight's move away, as here.
    [sutner] Klaus Sutner studies the puzzle as a cellular automaton, and proves that all lit can always be cleared, on any graph.
    [tiger] Tiger Electronics publishes Lights Out, by a team with Avi Olti and Gyora Benedek. Lights Out 2000, Deluxe and Cube follow.
    [anderson] Marlow Anderson and Todd Feil solve the toy with linear algebra, and show which boards can be cleared. This lone corner cannot.
    [survey] Rudolf Fleischer and Jiajin Yu gather the many results into a survey. This 4×4 has sixteen solutions, although some articles say that it has one.
   *[unstar] Periastro Studio's Unstar gives each size of board a planet. Stars Out owes that idea to it.
}
history-to-go = It can be cleared in { $count ->
    [one] one more press
   *[other] { $count } more presses
}.
history-dark = The sky is dark.
history-reading = Further reading

## Variants

shape = Shape
shape-name = { $shape ->
        [torus] Torus
        [hex] Hex
        [cube] Cube
        [graph] Graph
       *[grid] Grid
    }
rule = Rule
rule-name = { $rule ->
        [hollow] Hollow
        [diagonal] Diagonal
        [knight] Knight
        [wired] Wired
    [king] King
    [rook] Rook
       *[plus] Plus
    }
colors = Colors
color-count = { $count } colors
color-cycle = { $count } colors: dark → { $steps } → dark
width = Width
height = Height
step-down = Less: { $name }
step-up = More: { $name }
row = row { $row }
row-and-column = row { $row }, column { $column }
face = { $face ->
        [0] the top face
        [1] the left face
        [2] the front face
        [3] the right face
        [4] the back face
       *[5] the bottom face
    }
half = { $half ->
        [0] the upper half
       *[1] the lower half
    }
numbered-star = star { $number }
cell-changes = number { $number } changes [{ $cells }]
value-dark = dark
value-lit = lit
value-color = color { $color }
goal-is = Goal for every star: { $value }
idea-footprints = { $input ->
        [touch] Press a star and undo it
       *[keys] Point at a star
    } to see what its press changes, and look for that shape in the sky. Order never matters, and no star needs more than { $most ->
        [one] one press
       *[other] { $most } presses
    }.
opening = Getting the sky ready…
cancel = Cancel
too-large = The window is limited to boards of { $limit } cells. The command line solves larger ones.
already-cleared = This sky is already cleared.

## Deep space

deep-space = Deep space
packs = Packs
packs-about = Each pack is a twist on the game. The numbers suggest an order.
twist = The twist
pack = { $pack ->
        [asteroids] Asteroids
        [three-colors] Three colors
        [many-colors] Many colors
        [diagonal] Diagonal
        [hollow] Hollow
        [knight] Knight
        [torus] Torus
        [hex] Hex
        [cube] Cube
        [constellations] Networks
    [engine-room] Engine room
    [lit-only] Lit only
    [toggle] Toggle
    [locks] Locks
       *[matrix] Matrix
    }
pack-twist = { $pack ->
        [asteroids] A rock is a hole in the sky: it cannot be pressed, so it breaks the sweep.
        [three-colors] A press moves stars on by one color: dark, 1, 2, and dark again.
        [many-colors] A press moves stars on by one color, and the last color wraps to dark.
        [diagonal] A press makes an X: it changes the star and those at its corners.
        [hollow] A press changes the neighbors, but not the star itself.
        [knight] A press changes the star and every star a knight's move away.
        [torus] The edges wrap: what leaves one side comes in at the other.
        [hex] The sky is a honeycomb, where a star has up to six neighbors.
        [cube] Presses reach over the edges. Drag the cube or use Shift and the arrows to turn it.
        [constellations] A press travels along the lines, and along an arrow only one way.
    [engine-room] Switches and dials. A switch shows the stars that it changes, and +2 or −1 is how far a star turns.
    [lit-only] Only a lit star can be pressed, so the order matters.
    [toggle] Press a lit star, then a dark one, then a lit one, and so on.
    [locks] Plates slide both ways and take others along, but none can pass its stops.
       *[matrix] Add rows to each other until each has an unknown of its own, then press what they show.
    }
row-operation = Row operation
rows-add = Add
rows-swap = Swap
rows-pick = Each row is a star's equation: x₁ is 1 if you press star 1, and b is 1 if the star is lit. Pick a row, then the row to add it to. Give each row a gold 1, alone in its column.
rows-locked = The stars are still locked. Add rows until every row with an unknown has a gold 1, and column b will say what to press.
rows-add-to = Add R{ $row } to which row? Pick R{ $row } again to let go.
rows-swap-with = Swap R{ $row } with which row?
rows-added = R{ $row } now reads { $equation }. { $count ->
        [one] One row still needs
       *[other] { $count } rows still need
    } a gold 1.
rows-reduced = Reduced! Column b gives each gold unknown. Press the { $count ->
        [one] ringed star
       *[other] { $count } ringed stars
    }.
rows-free = Reduced! The violet unknowns are free, and each choice is a solution. This one takes { $count ->
        [one] one press
       *[other] { $count } presses
    }.
free-unknown = Free unknown { $unknown }
idea-reduce = Take a row with no gold 1, and choose one of its unknowns. Add that row to every other row that has the same unknown.
idea-read-matrix = The rings are the solution that the rows show. If an unknown is free, try it both ways before you press.
hint-equation = Add R{ $row } to another row.
hint-addition = Add R{ $from } to R{ $to }. Both have { $unknown }, so the sum does not.
free-play = Free play
toys = The classic toys
with-holes = With asteroids
difficulty = Difficulty
difficulty-name = { $level ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
new-sky = New sky
sample = An example
daily = Daily sky
play = Play
daily-not-yet = This sky has not risen yet.
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date = { $month } { $day }, { $year }
month-of-year = { $month } { $year }
weekday = { $day ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
month-before = Previous month
month-after = Next month
streak = { $count ->
        [0] No streak yet
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
streak-rule = A day counts toward the streak when you clear its sky on that day, without help.
copy-result = Copy result
copied = copied
with-help = with help

## The Workshop

workshop = Workshop
editor = Editor
bring-in = Bring in
own-packs = My packs
goal = Goal
tool-stars = Stars
tool-holes = Holes
tool-links = Links
tool-stars-how = { $colors ->
    [2] Tap or drag to paint the stars as you see them now.
   *[other] Tap each star until it shows its position now. The states can have names of your own: see “Shape, rule and goal”.
}
tool-stars-how-with-goal = { $how } The small stars in the corners are the goal.
tool-holes-how = Tap a place to cut it out, or to put it back.
tool-links-how = { $colors ->
    [2] Tap the stars that { $press } changes. Right click or hold a star to wire it next.
   *[other] Tap each star once for every step that { $press } turns it. Right click or hold a star to wire it next.
}
fill-dark = All dark
fill-lit = All lit
answer-cleared = Every star is at the goal. Paint some, or paste a board, and the answer appears here.
answer-length = { $kind }: { $presses }
answer-solutions = Solutions: { $count }
answer-list = Press these in any order, and tick them off.
answer-tick = Tick off: { $place }
answer-searching = Looking for a shorter way: { $percent }%
answer-stop = Stop
answer-impossible = Cannot be cleared
answer-parity = Look at the red stars. Every press flips an even number of them or none, but { $count } of them must change, and that is odd.
answer-weights = Count the steps that each red star must take, times its number: { $total } in all. But every press takes a multiple of { $colors } such steps, and { $total } is not one.
play-draft = Play this board
share = Share this sky
copy-code = Copy code
copy-link = Copy link
copy-text = Copy text
copy-flip = Copy Flip ID
save-to-pack = Save to a pack…
bring-in-how = Paste, drop, open or type a board, a screenshot, a share code, a Flip ID or save, or a level pack.
bring-in-text = The text to read
bring-in-long = The text is too long to show here.
reading = Reading…
bring-in-waiting = What is read appears here. Type one row a line, with 1 for lit and 0 for dark. Cells copied from a spreadsheet work too.
bring-in-read = { $variant }, with { $count } lit
bring-in-classic = Classic rules: a press flips a star and its four neighbors.
open-file = Open a file…
no-file-opened = No file was chosen. If no dialog appeared, drop the file on this window or paste its text.
erase-text = Erase
swap-lit = Swap lit and dark
which-is-lit = Which is lit
numbered-from-one = Your { $last } is shown as dark.
numbered-from = States are numbered from
symbol-means = What { $symbol } means
use-board = Use this board
level-count = { $count ->
        [one] A pack of one level
       *[other] A pack of { $count } levels
    }
add-pack = Add to my packs
own-packs-none = A pack holds boards of your own, to play for medals or to pass on. You have none yet.
save-to-new-pack = Save the draft in a new pack
save-here = Save the draft here
saved-here = The draft is saved here
new-pack-name = My pack { $number }
new-level-name = Sky { $number }
pack-name = Pack name
level-name-field = Level name
exported = The file is saved.
saved-unasked = This desktop has no file dialog, so the file is saved as { $file }
delete-pack = Delete pack
delete-level = Delete level
delete-sure = Really delete
edit-level = Copy to the editor
move-earlier = Move earlier
move-later = Move later
pack-broken = { $file } could not be read. { $problem }
pack-unsaved = The change was not saved. { $problem }
pack-rewritten = “{ $name }” was written by hand, and the game saves it without its comments. The original is in Settings, under Kept copies.

## What is wrong with something brought in

problem-empty = There is no board in this text.
problem-ragged = Line { $line } has { $found ->
        [one] one cell
       *[other] { $found } cells
    }, and the others { $expected }.
problem-one-line = There are { $count } cells on one line. Choose the size to fold them into.
problem-ambiguous = The board has { $first } and { $second }, and either could be lit.
problem-spaces = Line { $line } is not spaced like a row of lit cells, and spaces cannot be cells. Write each dark cell as 0 or a dot.
problem-two-readings = Line { $line } has marks or empty fields that could be cells, or only layout. Choose the size of the board.
problem-empty-and-dark = This board has both “{ $symbol }” and empty cells for dark, as on line { $line }. Use only one of them.
problem-two-darks = Line { $line } has “{ $second }”, but this board writes dark as “{ $first }”. Use one symbol for dark, and remove any mark that is no cell.
problem-lit-or-dark = The board has only { $symbol }, which could be lit or dark.
problem-colors = Line { $line } has a { $value }, which needs more than { $colors } colors.
problem-stray = Line { $line } has “{ $symbol }”, which is neither this board's lit nor its dark.
problem-digit = Line { $line } has “{ $symbol }”, but with more than two colors each cell is a digit.
problem-text = Line { $line } is text, but only a title above the board can be.
problem-brackets = The brackets on line { $line } do not enclose rows.
problem-outline = Line { $line } does not fit this shape: { $shape }.
problem-wiring = The wiring does not list each cell's press once.
problem-misfit = The board, its shape, its rule and its colors do not fit together.
problem-code = This share code is mistyped or incomplete.
problem-code-version = This share code is mistyped, or needs a newer Stars Out.
problem-several-codes = There are several share codes. Bring in one at a time.
problem-flip-seed = This is a seed for Flip's own generator. In Flip, copy the ID from Game > Specific.
problem-flip-id = This Flip ID is mistyped or incomplete.
problem-flip-save = Line { $line } of this Flip save is damaged.
problem-other-game = This is a save of { $game }, and not of Flip.
problem-pack-syntax = Line { $line } does not follow the pack format: { $cause }
problem-pack-level = Line { $line }, in the board of { $id }: { $cause }
problem-same-id = Line { $line }: an earlier level has the id “{ $id }” too, and each needs its own.
problem-pack-version = This pack needs a newer Stars Out.
problem-pack-changed = The pack had been changed elsewhere, and has now been read again.
problem-file-size = The file is larger than the limit of { $limit } MiB.
problem-system = The system says: { $reason }
problem-full = The storage is full.
problem-denied = Access to the storage is denied.
problem-gap = Line { $line } could be a gap under the title or a dark row. Remove the gap, or the title.
problem-other-size = Line { $line } gives a size, and the board below it has another.
problem-from-one = Line { $line } has a { $colors }, but values run from 0 to { $last }. Are the states numbered from 1?
problem-too-high = Line { $line } has a { $value }, but values run from 0 to { $last }.
problem-not-a-value = Line { $line } has { $number }, which is not a value. A cell is one digit, from 0 up.
problem-mask = Line { $line } has { $mask }, but masks are not read. Write the board as rows of 0 and 1.
problem-cells-and-text = Line { $line } has a row of cells beside text. Remove the text, or the line if it is a title.
problem-blocks = These { $count } blocks of rows could be one board or several. Choose the size to join them, or bring in one at a time.
problem-save = This is a save of Stars Out, and not a puzzle. To bring its medals here, choose Import progress in the settings.
problem-link = This link holds no share code. If it names a level, paste it on the map to play it.
problem-settings = These are settings of Stars Out, and not a puzzle. Bring a board, a share code or a level pack.
problem-picture = This is a picture in another form. Save it as a PNG, a JPEG or a WebP, and open that.
problem-not-text = This file is not text. Save a spreadsheet as CSV, and a document as plain text.
warning-skipped = Skipped “{ $text }” on line { $line }, which is not part of the board.
warning-gap = The rows above and below the gap before line { $line } were read as one board.
warning-digits = { $group } on line { $line } was read as one cell for each digit.
warning-lit-word = “{ $word }” was read as a lit cell.
warning-holes = ~ was read as a hole, but it may mean dark.
warning-repeated = Press { $press } of the wiring names cell { $cell } twice, which changes it once. Write { $cell }*2 for two steps.
warning-level = In level { $id }: { $warning }
warning-more = More notes like these: { $count }
tilde-dark = Dark
other-draft = Open another window's draft
job-crashed = That stopped on a fault of the game. Nothing of yours was lost.
draft-is-cleared = The draft is already cleared, so there is nothing in it to save.

## Charts and the night side

sentence-separator = {" "}
planet-by-night = { $planet } by night
undiscovered = Which constellation?
clear-nights = Clear nights
clear-nights-about = Nights with no fog: every clue is in view from the start.
night-idea = { $planet ->
    [venus] Work out each press, lift the fog, and find a real constellation.
    [earth] Numbers count the presses around them, and clouds hide a star.
    [mars] No room: a 1 cannot hold a pair.
    [jupiter] Its bands count the presses in rows and columns.
    [saturn] Inside: take one count away from another.
    [uranus] Overlap: what two counts share is not enough.
    [neptune] Gap and Claim: a star inside a count.
   *[pluto] Chain: three clues at once, in the darkest sky.
}
one-more = One more
one-more-note = At your level
tonight = Tonight
tonight-note = New every day
atlas = Atlas
zoom-in = Zoom in
zoom-out = Zoom out
see-in-atlas = See it in the Atlas
atlas-sky = The sky. The arrows go from place to place. { $chosen }
atlas-waiting = A constellation lies under the fog here. Clear this night to see which.
atlas-found = { $count } of { $total } found
# What is said of a constellation once it is found.
lore = { $id ->
    [andromeda] A princess of Greek myth. The smudge beside her is the Andromeda Galaxy, whose light has traveled 2.5 million years.
    [antlia] The Air Pump. Lacaille named it in the 1750s, when he filled the southern sky with the tools of science.
    [apus] The Bird of Paradise. Its name means “footless”: the first skins to reach Europe had lost their feet.
    [aquarius] The Water Bearer. One of its faint red stars, TRAPPIST-1, has seven planets about the size of Earth.
    [aquila] The Eagle. Its brightest star, Altair, spins once in about nine hours, so fast that it bulges at the middle.
    [ara] The Altar. In Greek myth the gods swore on it to stand together against the Titans.
    [aries] The Ram, whose golden fleece Jason sailed to find. Over two thousand years ago, the Sun stood here as the northern spring began.
    [auriga] The Charioteer. Bright Capella looks like one star, but it is two yellow giants that circle each other.
    [bootes] The Herdsman, shaped like a kite. Orange Arcturus is the brightest star north of the sky’s equator.
    [caelum] The Chisel, an engraver’s tool. It is among the smallest and faintest of all 88.
    [camelopardalis] The Giraffe. The Greeks named the animal for its camel’s neck and its leopard’s spots.
    [cancer] The Crab. At its heart is the Beehive, a misty spot that Galileo’s telescope broke into stars.
    [canes-venatici] The Hunting Dogs. Here lies the Whirlpool, the first galaxy in which anyone saw a spiral.
    [canis-major] The Great Dog, at Orion’s heel. Sirius is the brightest star of the whole night sky.
    [canis-minor] The Little Dog. Procyon means “before the dog”: seen from Greece, it rises just ahead of Sirius.
    [capricornus] The Sea Goat, with the tail of a fish. The Babylonians drew it so more than three thousand years ago.
    [carina] The Keel of the ship Argo. Canopus, the second brightest star of the night, helps spacecraft to keep their bearings.
    [cassiopeia] A vain queen of Greek myth, known by her W. In 1572 a star exploded here, and could be seen by day.
    [centaurus] The Centaur. Alpha Centauri is the nearest system of stars to the Sun, a little over four light-years away.
    [cepheus] A king, shaped like a house. Its star Delta swells and shrinks every five days, and stars like it let us measure the universe.
    [cetus] The Sea Monster. In its neck is Mira, “the wonderful”, which fades from sight and returns every eleven months.
    [chamaeleon] The Chameleon, close to the south pole of the sky. Its dark clouds are nurseries of new stars.
    [circinus] The Compasses, for drawing circles. Only three constellations are smaller.
    [columba] The Dove that Noah sent out from the ark. The Sun is moving away from this part of the sky.
    [coma-berenices] Berenice’s Hair. She was a real queen of Egypt, who offered her hair for her husband’s safe return.
    [corona-australis] The Southern Crown. The Greeks saw a wreath, lying at the feet of the Archer.
    [corona-borealis] The Northern Crown, Ariadne’s wedding gift. Beside it a faint star blazed up in 1866, and again in 1946.
    [corvus] The Crow. Apollo sent it for water, but it waited for figs to ripen, and then lied.
    [crater] The Cup of Apollo. In the myth it stands forever just beyond the reach of the thirsty Crow.
    [crux] The Southern Cross, the smallest of all 88. Its long arm points toward the south pole of the sky.
    [cygnus] The Swan, flying down the Milky Way. Cygnus X-1, in its neck, was the first black hole to be identified.
    [delphinus] The Dolphin. Read its stars Sualocin and Rotanev backward, and you have Nicolaus Venator, an astronomer in Palermo.
    [dorado] The Dolphinfish. Most of the Large Magellanic Cloud, a small galaxy beside our own, lies here.
    [draco] The Dragon, coiled around the Little Bear. Its star Thuban was the pole star when the pyramids were built.
    [equuleus] The Little Horse, of which only the head is drawn. It is the second smallest constellation.
    [eridanus] The River. It winds from Orion’s foot far into the south, to Achernar, “the river’s end”.
    [fornax] The Furnace. The Hubble telescope stared at one dark speck of it, and found some ten thousand galaxies.
    [gemini] The Twins, Castor and Pollux. Castor is really six stars, and Pollux may have a planet.
    [grus] The Crane. It is one of twelve figures made from the stars that Dutch sailors measured in the 1590s.
    [hercules] The hero, on one knee and upside down. In 1974 a radio message was sent toward his great cluster of stars.
    [horologium] The Pendulum Clock. Astronomers used such a clock to time each star as it crossed the sky.
    [hydra] The Water Snake, the largest of all 88. It stretches more than a quarter of the way around the sky.
    [hydrus] The Little Water Snake. It slips between the two Magellanic Clouds.
    [indus] The Indian, first drawn after a Dutch voyage to the East Indies. Its star Epsilon is a neighbor, just twelve light-years away.
    [lacerta] The Lizard, a small zigzag. One of its “stars” turned out to be the blazing core of a distant galaxy.
    [leo] The Lion, whose mane is a backward question mark. Each November the Leonid meteors stream from here.
    [leo-minor] The Little Lion. By an oversight it has a star called Beta, but none called Alpha.
    [lepus] The Hare, crouched at Orion’s feet. It holds Hind’s Crimson Star, one of the reddest known.
    [libra] The Scales, the one sign of the zodiac that is not alive. Its two brightest stars are still named as the Scorpion’s claws.
    [lupus] The Wolf. In 1006 a star exploded here, the brightest in recorded history.
    [lynx] Hevelius named it so because you need the eyes of a lynx to see it.
    [lyra] The Lyre of Orpheus. In about twelve thousand years, brilliant Vega will be the pole star.
    [mensa] Table Mountain, above Cape Town. It is the faintest constellation, and wears part of a Magellanic Cloud as its mist.
    [microscopium] The Microscope. Its young star AU has planets, and is still ringed by a disc of dust.
    [monoceros] The Unicorn, between Orion’s two dogs. Its stars are faint, but it holds the Rosette Nebula.
    [musca] The Fly, just below the Southern Cross. It is the only insect in the sky.
    [norma] The Set Square. It has no star called Alpha or Beta: both went to the Scorpion when the borders were redrawn.
    [octans] The Octant, a navigator’s tool. The south pole of the sky lies here, with no bright star to mark it.
    [ophiuchus] The Serpent Bearer. The Sun passes through it each December, though it is no sign of the zodiac.
    [orion] The Hunter, with three stars for a belt. Red Betelgeuse is so large that, in the Sun’s place, it would swallow Mars.
    [pavo] The Peacock. Its brightest star is called Peacock too, because air navigators needed a name for it.
    [pegasus] The winged horse, with a great square for a body. In 1995 the first planet of another sunlike star was found here.
    [perseus] The hero who slew Medusa. Her eye is Algol, which dims every three days as a companion passes in front.
    [phoenix] The bird that is born again from its ashes. Its brightest star, Ankaa, bears an Arabic name for it.
    [pictor] The Painter’s Easel. The first picture of a disc of dust around another star was of its star Beta.
    [pisces] Two fishes, tied together by a cord. The Sun stands here at the March equinox.
    [piscis-austrinus] The Southern Fish, which drinks what Aquarius pours. Fomalhaut means “the fish’s mouth”.
    [puppis] The Stern of the ship Argo. The old ship was so vast that astronomers broke it into three.
    [pyxis] The Mariner’s Compass. It lies by the ship Argo, though Jason never had one.
    [reticulum] The Reticle: the sight in the eyepiece with which Lacaille measured nearly ten thousand southern stars.
    [sagitta] The Arrow, the third smallest constellation. Greeks, Romans and Arabs all saw an arrow here.
    [sagittarius] The Archer, whose bright stars make a teapot. Behind them lies the center of our galaxy, and its great black hole.
    [scorpius] The Scorpion, which rises as Orion sets. Its red heart is Antares, “the rival of Mars”.
    [sculptor] The Sculptor’s studio. Here you look straight out of our galaxy, toward its south pole.
    [scutum] The Shield of King John Sobieski of Poland. One of the brightest clouds of the Milky Way lies on it.
    [serpens] The Serpent, the only constellation in two pieces. Ophiuchus holds it, between its head and its tail.
    [sextans] The Sextant. Hevelius put it in the sky after a fire had destroyed his own.
    [taurus] The Bull, with orange Aldebaran for an eye. The Pleiades ride on its shoulder.
    [telescopium] The Telescope. It stands for a kind so long that it had to be hung from a mast.
    [triangulum] The Triangle, which the Greeks saw as their letter delta. Beside it is one of the farthest galaxies that the naked eye can see.
    [triangulum-australe] The Southern Triangle. All three of its corners outshine those of its northern twin.
    [tucana] The Toucan. It holds the Small Magellanic Cloud, and a ball of stars so bright that it was first listed as one star.
    [ursa-major] The Great Bear. Your seven stars are the Big Dipper, and the two at the end of its bowl point to the pole star.
    [ursa-minor] The Little Bear. At the tip of its tail is Polaris, around which the northern sky turns.
    [vela] The Sails of the ship Argo. A dead star here spins eleven times a second.
    [virgo] The Maiden, holding Spica, an ear of wheat. The first picture of a black hole was of one in a galaxy here.
    [volans] The Flying Fish. On old maps it leaps away from the Dolphinfish, which hunts it at sea too.
   *[vulpecula] The Little Fox. In 1967 Jocelyn Bell found the first pulsar here.
}
clear-night-title = Clear night: { $planet } { $number }
day-side = Day
night-side = Night
clear-night-idea = { $planet ->
    [venus] By night every press can be worked out. A few locks are all it takes.
    [earth] Numbers count the presses around a star.
    [mars] Clouds hide some stars, so the others must work in pairs.
    [jupiter] Its bands count the presses in rows and columns.
    [saturn] Its rings count the presses around a loop.
    [uranus] Diagonals, and the minimum as the last clue.
    [neptune] Some steps take three stars or numbers at once.
   *[pluto] Every kind of clue, in the darkest sky.
}
night-title = { $planet ->
    [venus] Locks
    [earth] Numbers
    [mars] Clouds, and pairs
    [jupiter] Bands
    [saturn] Rings
    [uranus] Diagonals and the minimum
    [neptune] Three at once
   *[pluto] Everything
}
night-lesson = { $planet ->
    [venus] Blue cells are open: you have yet to decide them. A gold ring marks a press. Find a star that only one open cell can still flip. For a lit star, press that cell. For a dark one, a small ring, rule that cell out ({ $rule_out }).
    [earth] A number counts the presses still to come on its own cell and the four beside it. If it has just that many open cells, press them all. Once it reads 0, rule out the rest ({ $rule_out }).
    [mars] A star under a cloud must go out too, but tells you nothing. So you may have to combine two stars or numbers that share open cells. Rule out ({ $rule_out }) as you go.
    [jupiter] A number beside the board counts the presses still to come in its row or column. A star that needs a press in that line uses one of them up. Once it reads 0, a tap on it rules out the rest.
    [saturn] A ring counts the presses still to come on the cells that it runs through. Look for a star or a number whose open cells all lie on it.
    [uranus] A diagonal counts the presses still to come along it. The minimum is a clue too: less your moves, it counts the presses on all the open cells. It tells most near the end.
    [neptune] Sometimes no pair decides a cell. Then let one star or number narrow a second, and that one a third. Or fit two inside a larger one.
   *[pluto] Every kind of clue is here. Start where a star or number has few open cells, and after each step look again at those around it.
}
pack-method = { $pack ->
    [asteroids] Beside a rock, a star has fewer cells that reach it. Start from those.
    [three-colors] A star of color 1 needs two more steps, and one of color 2 needs one. Find a star with one open cell, and press that cell so often.
    [many-colors] Count the steps that a star lacks to reach dark. Its last open cell takes just that many presses.
    [diagonal] Think of a chessboard: each of its colors is a puzzle of its own. Start at a corner, which only two cells reach.
    [hollow] Only its neighbors can put a star out, and a corner has just two. Work along the diagonals from there.
    [knight] Only three cells reach a corner. Start there, and see which of them are still open.
    [torus] With no corner to start from, start from a number or a lock. Once two rows are settled, each row decides the next.
    [hex] Stars side by side share most of their cells, so the rest must explain any difference between them. Try that on the rim.
    [cube] Lay the cube flat. Settle the cells around one clue, and spread out from there, star by star.
    [constellations] Start at the stars with the fewest lines. Follow those to see which open cells reach them.
    [engine-room] Start from a star that few presses reach. The clues{ $chart } show which are left to it.
    [lit-only] Pencil in the stars, and press marked ones that are lit. If none is, press a lit neighbor to light one, and press that neighbor again later.
    [toggle] Pencil in the stars. Before each press, check that it leaves a marked star of the other kind for the next.
   *[matrix] Go column by column: keep one row that has the unknown, and add it to every other that does.
}
chart = Clues
chart-how-open = A cell with a tile is open: you have yet to decide it. A star or a number counts the presses on the open cells that reach it. A lit star needs an odd number of them, and a ring an even number. Rule out ({ $rule_out }) a cell that takes none, or drag across several.
chart-how-clues = A number is exact, on a cell or along a line. A tap on a line’s number, or on a clue that has no tile, does what that clue says by itself. A cloud hides a star, which must go out too.
chart-how-colors = A cell may take several presses, so rule it out once it has had them all.
chart-unfair = These clues are true, but not enough: somewhere it takes a guess.
chart-broken = What is marked in red can no longer be met. Undo{ $undo } is free.
chart-left = Your presses follow another solution than the clues tell of, so they no longer apply.
under-a-cloud = { $goal ->
    [0] Every star in sight is dark, but one still shines under a cloud.
   *[other] Every star in sight is at the goal, but one under a cloud is not.
}
lock-refuses = That cell is locked. It takes no press.
fact-settles-nothing = Only a cell with a tile can be pressed. This one is a clue, and settles nothing yet.
flawless = Flawless
flawless-offer = To be flawless, win gold at the first try with no wrong press.
result-flawless = Flawless, at the first try.
daily-night = Daily night
daily-night-plan = A night of { $side }×{ $side }, the same for everyone. They grow harder from Monday to Sunday.
free-kind = Kind
free-plain = Day
free-charted = Night
free-charted-how = Each sky comes with clues from which every press follows.
cell-clouded = under a cloud
cell-locked = locked
cell-ruled-out = ruled out
cell-open = open
cell-pressed = { $count ->
    [one] pressed
   *[other] pressed { $count } times
}
cell-number = number { $count }
say-ruled-out = { $count ->
    [0] Open again.
    [one] Ruled out.
   *[other] { $count } cells ruled out.
}
say-pressed-on-chart = { $count ->
    [one] Pressed.
   *[other] { $count } presses.
}
fact-name = { $kind ->
    [star] Star at { $place }
    [number] Number at { $place }
    [row] Count of row { $row }
    [column] Count of column { $column }
    [ring] Ring from { $place }
    [falling] Diagonal down to the right from { $place }
    [rising] Diagonal down to the left from { $place }
    [minimum] The minimum
   *[line] Line from { $place }
}
fact-lettered = { $kind ->
    [number] Number { $letter }
    [row] Row { $letter }
    [column] Column { $letter }
    [ring] Ring { $letter }
    [falling] Diagonal { $letter }
    [rising] Diagonal { $letter }
    [minimum] The minimum, { $letter },
   *[line] Line { $letter }
}
fact-needs = { $count ->
    [0] needs no more presses.
    [one] needs one more press.
   *[other] needs { $count } more presses.
}
fact-broken = can no longer be met.
open-cells = { $count ->
    [0] No open cells.
    [one] One open cell: { $places }.
   *[other] { $count } open cells: { $places }.
}
legend-fact = { $letter }: { $name }.
legend-shaded = Shaded: { $places }.
step-kind = { $kind ->
    [star] Look for a star that only one open cell can still change.
    [whole-star] Look for a star whose open cells have only one way to finish it.
    [spent] A number has reached 0 and still has open cells.
    [full] Look for a number that needs every one of its open cells.
    [minimum] Compare the presses that the minimum leaves with the cells that are open.
    [with-minimum] The minimum matters now. Count the presses that it leaves, and see where some of them must go.
    [two-stars] No star or number is enough alone. Compare two stars that share open cells.
    [star-and-count] No star or number is enough alone. Compare a number with a star that shares its open cells.
    [two-counts] No star or number is enough alone. Compare two numbers that share open cells.
    [three] No two stars or numbers are enough. This step takes three together.
   *[none] Nothing more follows from here. Check each star and number against what you have done.
}
premise-count = { $name } needs { $need ->
    [0] no more presses
    [one] one more press
   *[other] { $need } more presses
}, and has { $count ->
    [one] one open cell
   *[other] { $count } open cells
}.
premise-flips = Star { $letter } is { $value } and must flip. { $count ->
    [1] Only one open cell can do that.
    [2] So just one of its two open cells is pressed.
   *[other] So its { $count } open cells take an odd number of presses.
}
premise-stays = Star { $letter } is { $value } and must stay so. { $count ->
    [1] A press on its one open cell would flip it for good.
    [2] So its two open cells are both pressed, or neither.
   *[other] So its { $count } open cells take an even number of presses.
}
premise-colored = Star { $letter } { $need ->
    [0] is done
    [one] is one step from done
   *[other] is { $need } steps from done
}, and has { $count ->
    [one] one open cell.
   *[other] { $count } open cells. Any { $colors } more presses would bring it full circle.
}
step-question = { $count ->
    [one] What follows?
   *[other] Look at the cells that they share. What follows?
}
totals-exactly = { $count ->
    [0] no press
    [one] exactly one press
   *[other] exactly { $count } presses
}
totals-at-most = at most { $count ->
    [one] one press
   *[other] { $count } presses
}
totals-at-least = at least { $count ->
    [one] one press
   *[other] { $count } presses
}, as the rest have no room for more
totals-between = { $least } to { $most } presses
totals-either = { $others } or { $last } { $last ->
    [one] press
   *[other] presses
}
lemma-one = By { $by }, { $count ->
    [one] the cell that it shares with { $with } takes
   *[other] the { $count } cells that it shares with { $with } take
} { $totals }.
lemma-two = In every case, the { $count ->
    [one] cell that { $with } shares with A and B takes
   *[other] { $count } cells that { $with } shares with A and B take
} { $totals }.
argument-rest = So the { $count ->
    [one] cell
   *[other] { $count } cells
} that only { $letter } has must take { $presses ->
    [0] no press
    [one] one press
   *[other] { $presses } presses
}.
lemma-cases = Try { $count ->
    [one] the cell that A and B share both ways
   *[other] each way of pressing the { $count } cells that A and B share
}.
argument-narrowed = { $letter } can be met only with { $shared } there, and { $presses ->
    [0] no press
    [one] one press
   *[other] { $presses } presses
} on the { $count ->
    [one] cell
   *[other] { $count } cells
} that it has alone.
argument-agreement = Only { $presses } suits both.
argument-trial = Try the shaded cells any other way, and the three cannot all be met.
conclusion-rule-out = Rule out the shaded { $count ->
    [one] cell
   *[other] cells
}.
conclusion-press = Press the shaded { $count ->
    [one] cell
   *[other] cells
}.
conclusion-press-colored = So the shaded { $count ->
    [one] cell takes
   *[other] cells take
} { $presses ->
    [one] one more press
   *[other] { $presses } more presses
}, and none after that.
hint-mistakes = The clues tell otherwise: it was wrong to { $kind ->
    [press] press
    [cross] rule out
   *[both] press or rule out
} { $count ->
    [one] the red cell
   *[other] the { $count } red cells
}. Taking that back costs no move.
hint-earlier-step = An earlier step is wrong. Undo{ $undo } is free: go back to the last step that you are sure of.
hint-wrong-cross = A clue has turned red, so one of your crosses is wrong.
hint-guess = The clues leave this to a guess. Press { $place }.
hint-does-it = Ask again, and it is done for you.
tool-chart-how = Tap a cell to add or remove a clue. Its number is filled in.
edit-drops-chart = Changing the board removes its clues. Undo brings them back.
chart-piece = { $piece ->
    [number] Number
    [lock] Lock
    [cloud] Cloud
    [fog] Fog
    [row] Row
    [column] Column
    [ring] Ring
    [falling] Diagonal \
   *[rising] Diagonal /
}
make-chart = Add clues
chart-not-made = No clues could be found for this draft.
make-clouded-chart = Add clues and clouds
remove-chart = Remove the clues
lock-on-a-press = The solution presses that cell, so it can have no lock.
draft-has-no-chart = A night needs a board that can be cleared, of at most { $limit } cells.
chart-fair = This night is fair. Most clues at once: { $grade }. Insights: { $insights }. Longest easy stretch: { $stretch }.
chart-fair-fog = { $fair } Most facts in view: { $crowd }.
fog = Fog
fog-how = A correct press lifts any fog around it. A wrong one is a slip.
legend = Reading the sky
first-night = By night you press only tiles, clear or foggy, and you never have to guess. Find a lit star that just one tile can reach, and press that tile.
example = Example
first-night-cross = A ring is a dark star, and must stay dark. If just one tile can reach it, rule that tile out.
first-night-press = Look again for a lit star that just one tile can reach. Tiles count under the fog too.
legend-tile = A cell with a tile is open: it may take a press. A star counts the presses on itself and its four neighbors.
legend-lit = A lit star needs 1 or 3 presses, or 5: an odd number.
legend-dark = A ring is a dark star, and needs 0, 2 or 4: an even number.
legend-number = A number needs exactly that many.
legend-line = A number at the edge counts its whole row or column.
legend-cloud = A cloud tells you nothing.
legend-cross = Rule out a cell that takes no press: { $rule_out }, or drag across several.
clue-title = { $kind ->
    [numbers] Numbers
    [clouds] Clouds
   *[lines] Rows and columns
}
clue-idea = { $kind ->
    [numbers] A number counts the presses still to come on its own cell and the four beside it.
    [clouds] A cloud hides its star for good. Its cell may still need a press.
   *[lines] A number at the edge counts the presses still to come in its line, under the fog too.
}
make-fogged-chart = Add clues and fog
problem-fog-colors = Fog is for two colors only.
problem-fog-unfair = A night with fog must be fair, and this one takes a guess. Clear some fog, or add a clue.
problem-no-fog = No such night with fog was found. Try another size or technique.
export-fog = A puzzle with fog cannot be printed, because paper cannot lift the fog.
presses-left = Presses left
slips = Slips
slipped = { $crosses ->
    [0] A slip: that cell takes no press. Ask for a hint: it is free now, and marks the clues to look at.
    [one] A slip. Your cross on the red cell was wrong, so it is open again.
   *[other] A slip. Your crosses on the red cells were wrong, so they are open again.
}
silver-within-slips = Silver with up to { $count } slips
result-slips = { $count ->
    [0] Not one slip.
    [one] One slip or hint.
   *[other] { $count } slips or hints.
}
result-techniques = This sky needed: { $techniques }
hint-warning-fog = This hint was free. Each further one counts as a slip.
solution-question = The solution shows every press, and leaves you nothing to find.
solution-anyway = Show it anyway
night-ahead = This night needs what your voyage has yet to teach: { $techniques }. A hint names each step, and leads to an example.
pressed-refuses = That cell is pressed already.
cell-fogged = under fog
cell-empty = no clue
cell-same-as = the same as { $place }
cell-opposite-to = opposite to { $place }
say-lifted = The fog lifts from: { $places }.
note-first = Pick two open cells to note them as the same.
note-second = Now pick a second cell, to note that both are pressed or neither is.
note-again = Pick that cell again to change the note: same, opposite, none.
look-how = Tap a star or a number to see its cells. Nothing is pressed.
easy-crosses = Make easy crosses for me
easy-crosses-offer = Shall the game rule out the easy cells for you, where one clue alone forbids a press?
easy-crosses-yes = Yes, please
easy-crosses-no = No, thanks
guide = Field guide
guide-link = Field guide: the ten techniques
guide-example = Show the example
practice = Practice
drill-how = One cell or more follows from these clues. Press one, or rule one out.
drill-right = { $count ->
    [one] Right!
   *[other] Right! { $count } in a row.
}
drill-wrong = That does not follow. This does:
drill-next = Another
technique-mix = A mix
hardest-technique = Hardest technique
technique = { $technique ->
    [last-cell] Last cell
    [spent] Spent
    [full] Full
    [twins] Twins
    [no-room] No room
    [inside] Inside
    [overlap] Overlap
    [gap] Gap
    [claim] Claim
   *[chain] Chain
}
technique-sign = { $technique ->
    [last-cell] Look for a star with only one open cell.
    [spent] Look for a count of 0 that still has open cells.
    [full] Look for a count that needs every one of its open cells.
    [twins] Look for two clues that share all their tiles, except that one has one more.
    [no-room] Look for a star that needs an even number, where a 1 counts all its tiles. There is no room for two.
    [inside] Look for a count whose cells all lie inside another. An odd star with two cells is a 1.
    [overlap] Look for two counts that share cells, where one needs more than those can take.
    [gap] Look for a count that needs all its open cells but one, with a star inside it.
    [claim] Look for a star that takes an odd number, with all its cells inside a 1.
   *[chain] Look for two linked pairs of cells, and a clue that sees both ends.
}
fact-subject = { $kind ->
    [lit] the lit star
    [dark] the dark star
    [number] the { $count }
    [row] the row
    [column] the column
    [minimum] the whole sky
   *[line] the line
}
fact-other-subject = the other clue
reason-last-cell = { $parity ->
    [odd] { $name } must change, and only one cell can still change it.
   *[even] { $name } must stay as it is, and its last cell would change it.
}
reason-spent = { $name } needs no more presses.
reason-full = { $name } needs every cell that it has left.
reason-parity = { $parity ->
    [odd] { $name } takes an odd number of presses.
   *[even] { $name } takes an even number of presses.
}
reason-twin = { $parity ->
    [odd] { $name } has one cell more, and takes an odd number.
   *[even] { $name } has one cell more, and takes an even number.
}
reason-pairs = { $name } takes its presses in pairs, or none.
reason-no-room = { $name } has no room for two.
reason-takes = { $name } takes { $count } here.
reason-at-most = { $name } allows at most { $count } on the shared cells.
reason-then-none = { $name } then has none left for its other cells.
reason-then-all = { $name } then needs all its other cells.
reason-gap-outside = { $name } skips just one cell, which cannot be the star’s.
reason-gap-inside = { $name } skips just one cell, which must be the star’s.
reason-needs-one = { $name } needs a press among its cells.
reason-claimed = { $name } has only that one press to give.
reason-link = { $parity ->
    [odd] { $name } makes its two cells opposite.
   *[even] { $name } makes its two cells the same.
}
reason-ends = { $parity ->
    [odd] { $name } sees both ends, which take one press in all.
   *[even] { $name } sees both ends, which take two presses or none.
}
conclusion-both = Press the circled { $count ->
    [one] cell
   *[other] cells
}, and rule out each crossed one.
problem-clue = { $kind ->
    [lock] the lock on cell { $cells }
    [number] the number on cell { $cells }
    [fog] the fog on cell { $cells }
    [cloud] the cloud on cell { $cells }
   *[line] the line on cells [{ $cells }]
}
problem-clue-malformed = Among the clues, { $clue } must name cells of the board, each once. Cells count from 0.
problem-clue-false = A clue is false: no shortest solution fits { $clue }. Cells count from 0.
problem-chart-size = A night is limited to { $cells } cells and { $lines } lines.
problem-clue-unchecked = The clues leave too much open to be checked. The search gave up at { $clue }.
flawless-earned = You have won the flawless mark here
result-not-flawless = A wrong press or a hint along the way cost the flawless mark.

## The day side: what each card says next

arrival-title = Welcome to { $planet }
arrival = { $planet ->
    [venus] Here you will learn to change one star alone, with the help of your telescope.
    [earth] Here you will learn to sweep: to put out each row by pressing under its lit stars.
    [mars] Here a sweep can leave stars behind. You will learn to read from them how to begin.
    [jupiter] Here each star that a sweep leaves has an answer of its own, and the answers add up.
    [saturn] Here every sky has just one solution, so any clear with no star pressed twice is gold.
    [uranus] Here many skies are their own mirror image, and half of the answer gives you the rest.
    [neptune] Here every sky has 256 solutions. You will learn to turn a long one into the shortest.
   *[pluto] Here a hundred stars come down to ten choices, and you will work those out yourself.
} That begins with level 5. The first four can be solved by looking.
lesson-odd-cross = On this small sky, count the lit stars among a cell and its two neighbors. If there are one or three, press that cell, lit or dark. Then count again. It works because pressing a star and both its neighbors flips that star alone, in any order.
lesson-crosses = One press flips a cross of five stars. Find a cross that is all lit, and press its center.
lesson-edges = An edge cuts a cross short: to four stars along a side, and three in a corner. Start from the topmost lit star, find such a shape that covers it, and press the cell at its heart.
lesson-overlaps = Where two crosses overlap, a star flips twice and is dark. Start from the topmost lit star, and press the cross that covers it with the fewest dark stars. The next will then show. If the moves run out, undo{ $undo } and try the next best.
lesson-try-another = The minimum is used up, so one of those crosses was not the one. Undo{ $undo } is free: go back, and try another that fits.
lesson-open-recipes = Here the crosses overlap too much to be read. But each star has a recipe: a few presses that change it and no other. Open the telescope{ $telescope } to see them.
lesson-pick-recipes = Pick the recipe of each lit star, and of no other. Each puts violet pencil marks on the board: notes of where to press. Where two recipes mark the same cell they cancel, as two presses would.
lesson-trial-sweep = { $topic ->
    [RowsAdd] The top row decides how a sweep ends, and here every ending has its answer.
    [OneSolution] This sky has one solution, so only one top row lets a sweep clear it.
    [Symmetry] This sky is its own mirror image. So is its one solution, or the mirrored presses would be a second.
    [TenEquations] Below the top row a sweep has no choice, so a hundred unknowns are really ten.
   *[TopRow] A sweep never presses the top row, and this sky needs presses there.
} To find the top presses, sweep to the bottom ({ $sweep }) as a trial, which you will take back.
lesson-mark-arrows = Do not press yet. Put a pencil mark ({ $mark }) under every arrow: it is a note, and no move. Swept down, presses there flip just the stars that are left.
lesson-mirror-arrows = The arrows give only the left half of the top row. Put a pencil mark ({ $mark }) on each, and then on its mirror image: as far from the right edge as it is from the left.
lesson-pick-rows = Each bottom cell is an equation, and each row of the table solves one alone. Pick the row of every lit star, and no other. Watch their pencil marks add up in the top row, and cancel in pairs.
lesson-go-back = { $marks ->
    [0] The moves so far would count against gold, so restart{ $restart }. It costs nothing.
   *[other] Going on from here would press some cells twice, and such pairs cancel but still count. So restart{ $restart }, and no press is wasted. Your pencil marks stay.
}
lesson-press-arrows = Only the bottom row is lit, so no trial is needed. Press each top cell that has an arrow.
lesson-sweep-clears = { $moves ->
    [0] This sky needs no press in the top row.
   *[other] The top row is right: its presses cancel what the sweep would have left.
} { $by ->
    [hand] Press under each lit star, row by row, and nothing will remain.
   *[key] Sweep to the bottom, a row at a time ({ $sweep }), and nothing will remain.
}
lesson-erase-marks = Some of these pencil marks would not lead to gold. Erase them, and mark afresh.
lesson-sweep-is-long = Sweeping this sky takes { $moves } moves, and there is a shorter way. A quiet pattern is a set of presses that changes nothing, so adding one to a solution gives another. Open the telescope{ $telescope } and pencil in a sweep to start from.
lesson-lay-patterns = These { $count } pencil marks clear the sky. A pattern adds some marks and cancels others. Lay one that takes away more than it adds. If none does, lay one anyway and look again; a second tap takes it off.
idea-odd-crosses = Right now { $count ->
    [one] just one cell has
   *[other] { $count } cells have
} an odd number of lit stars among the three that a press there flips.
idea-sweep-is-long = A sweep from here takes { $moves } moves, but { $fewest } are enough. The shorter way has a press in the top row.
hint-astray = These moves can no longer end in gold. They still could { $count ->
    [one] one step
   *[other] { $count } steps
} ago.
undo-to-gold = Undo to there
hint-dismiss = Close the hint
review-advice = Next time, { $way ->
    [chart] press only what the clues prove, and undo a press in place of pressing again.
    [matrix] try each free unknown both ways before you press.
    [undo] undo a press that does not help. That is free, and pressing again is not.
    [recipes] lay all the recipes in the telescope first, and press only the marks that are left.
    [quiet] pencil in a sweep, and shorten it with the quiet patterns before you press. It may take two of them together.
    [sweep] sweep from the very first move, with no press before it.
    [order] pencil in the stars, and before each press check that it leaves a marked star that you may press next.
    [counting] Next time, work out how far each must go in all before you move, and never go the other way without need.
   *[table] sweep as a trial, mark the top row that the table gives, restart, and press that first.
}
telescope-pick = Each row cancels one star that a sweep leaves. Pick a row to pencil in its top presses.
numbers-path = M is the { $side }×{ $side } matrix of one line of stars: it has a 1 wherever two of them are neighbors. I has a 1 only on its diagonal.
counting-field = Most roots of these polynomials are neither 0 nor 1. But just as the real numbers can be extended with i, {"{"}0, 1{"}"} can be extended to a larger field that has all their roots. The roots below live there. An eigenvalue of M is a number λ with Mv = λv for some v that is not 0.
charts-how = Five cells reach the center star. Press any of them, and see what an onlooker could tell.
charts-light = The center is { $value }. That tells only odd or even, which leaves { $ways } of the { $all } ways to press.
charts-number = A number there would read { $count }. That leaves { $ways ->
    [one] one way, which settles all five cells.
   *[other] { $ways } ways: those picked out below.
}
charts-linear = A light is an equation in which 1 + 1 = 0, so it forgets every pair of presses. A number is an equation in ordinary whole numbers. Since no cell has fewer than 0 presses, one number can settle many cells at once, which no light can.
charts-hard = That power has a price. Elimination solves any number of lights quickly, but the minimum is a count too. To ask for a solution of at most k presses, with any wiring, is NP-complete, as Berlekamp, McEliece and van Tilborg showed in 1978: no fast method is known. A night avoids this because its maker starts from the answer, and adds clues until each step needs at most three of them.
either-way = { $first } or { $second }

## Switches, dials and other goals

stamp = Stamp
lettered-switch = switch { $name }
the-switches = the switches
switch-changes = changes [{ $cells }]
cell-goal = goal: { $value }
cell-lamp = lamp { $number }
goal-is-same = Goal: every star the same, in any color
goal-is-picture = Goal: the picture
goal-same = All the same
goal-picture = A picture
lamp-refuses = That star is only a lamp. Press a switch that changes it.
review-alike-text = Pressing the green pattern turns every star alike, so they stay the same as each other. Add it to your ringed presses, and it takes away more than it brings: { $count } fewer.
idea-gears = Start from a star that few presses reach. Presses left on the shortest way: { $presses }. Different switches or stars among them: { $different }.
chart-meaningless = Clues count single steps toward one goal, in any order. These rules can have none.
switch-count = { $count ->
    [one] 1 switch
   *[other] { $count } switches
}
level-method = { $id ->
    [engine-room-1] The stars here are only lamps. The switches under them do the work, and each shows the stars that it flips. Find the one that matches what is lit.
    [engine-room-2] Only one switch reaches the first star, so that star decides it. Settle that switch, and look for a star that now has only one switch left.
    [engine-room-3] Each row and each column has a switch. Pressing all seven changes nothing, so the switches that a solution leaves alone are a solution too. Take the smaller set.
    [engine-room-4] The goal is a picture: a small star in a corner says that the cell must end lit. Look only at the cells that differ from their goal, and read the crosses there.
    [engine-room-5] These are dials. A press turns its own dial one step, and the dial along the arrow two. Start with the dial that no arrow points at.
    [engine-room-6] An arrow with −1 turns its dial backward. Follow the arrows: finish a dial only after every dial that points at it.
    [engine-room-7] Any color will do, if all four show it. For each color, count the presses from the first dial to the last, and take the cheapest.
    [engine-room-8] Switches, amounts and a picture at once. The ringed number is that star's goal. As before, start from the star that only one switch reaches.
    [lit-only-1] The raised cells are those that you may press. The last press always puts out a whole cross, so look for one.
    [lit-only-2] Pencil in the stars: the puzzle is their order. A press flips the marked stars beside it, so press a lit one that lights another.
    [lit-only-3] Here the marked stars cannot do it alone. Borrow: press a lit star beside a dark marked one, and pay it back with a second press once it is lit again.
    [lit-only-4] A borrowed star costs two presses, and can be paid back only after a neighbor has relit it. Plan that neighbor before you borrow.
    [lit-only-5] No borrowing is needed here. A marked star that is lit must be pressed after an even number of its marked neighbors, and a dark one after an odd number.
    [lit-only-6] Four presses would clear this sky, but in no order that is allowed. Another set of six does the same, and needs no borrowing: pencil that in.
    [lit-only-7] Work from the end too. Which marked star can be the last, with its whole cross lit? Then which can come before it?
    [lit-only-8] Two stars must be borrowed. Carry the light to the dark marks, and put out the borrowed stars on the way back.
    [toggle-1] The raised cells are those that you may press. Pencil in the stars: the puzzle is their order, which starts and ends on a lit one.
    [toggle-2] Pencil in the stars, and look one press ahead. Pressing a lit star must leave a marked one dark for the next press, and the other way round.
    [toggle-3] Three presses would clear this sky, but not by turns. Another set of stars does the same in five: pencil that in.
    [toggle-4] When no marked star is of the right kind, borrow an unmarked one. Press it again later, on a turn that it suits.
    [toggle-5] Work from both ends. The last press puts out a whole cross, and the one before it lights its own star.
    [toggle-6] The presses on lit stars must outnumber those on dark ones by just one. That rules out the short way here, however you order it.
    [toggle-7] A marked star with no marked neighbor never changes. Keep it for a turn that nothing else can fill.
    [locks-1] Plate 1 takes plate 2 along, but nothing else moves plate 1. Set it first.
    [locks-2] Some plates go against each other. Start with the one that no other moves, and work down the chain.
    [locks-3] A plate at its stop blocks every move that would push it further. Make room first.
    [locks-4] A plate may have further to go than there is room for. Count its total, and make it in parts.
    [locks-5] No plate here is free of the others. Find two or three moves that together shift just one.
    [locks-6] A plate that is already in place may still have to move, to make up for what the others will do to it.
    [locks-7] Here the totals alone cannot be played in any order. One plate must first go the wrong way.
    [locks-8] All of it at once. Count every total before you touch a plate, and keep the plates away from their stops.
   *[toggle-8] Few orders work. Count the marked stars of each kind before a press, and undo as soon as one kind runs out.
}

## Where order matters

order = Order
any-order = Any
order-does-not-fit = Lit only and Toggle need two colors, a dark goal, no switches and at most { $limit } stars.
press-lit-next = Next: a lit star
press-dark-next = Next: a dark star
dark-refuses = That star is dark, and this press must be on a lit one.
lit-refuses = That star is lit, and this press must be on a dark one.
dead-end = A dead end: no allowed presses clear the sky from here.
idea-search-gave-up = The search gave up before it found a way on from here. There may still be one.
idea-other-solution = You are on another solution than the clues tell of. From here it takes { $presses ->
    [one] one more press
   *[other] { $presses } more presses
}.
undo-dead-end = Take the last press back
mark-unordered = Pencil in the stars
cell-turns = turn { $turns }
cell-not-now = not now
reason-first-of = It comes first in a shortest order from here, of length { $count }.
review-your-order = Your order
review-order-yours = Gold was in reach until press { $turn }, on the red star. After it, every order takes longer.
review-order-shortest = This order is yours up to press { $turn }, which it makes on the green star.
undecided = The search found neither an order that clears this sky nor a proof that there is none.
answer-list-in-order = Press these in this order, and tick them off.
answer-count = It could be in any order, but not by turns. However it is cleared, the presses on dark stars minus those on lit stars leave { $possible } modulo 4. Toggle starts and ends on a lit star, which leaves 3.
answer-no-order = It could be in any order, but no order that this game allows leads to a dark sky.
idea-order = { $pairs ->
    [0] The shortest order from here has length { $presses }, and presses no star twice. Choose a press that leaves you the next one.
    [one] The shortest order from here has length { $presses }. It borrows one star, and presses it twice.
   *[other] The shortest order from here has length { $presses }. It borrows { $pairs } times: each time a star gets two more presses.
}
order-rule = { $only ->
    [lit] Only a lit star may be pressed.
   *[alternate] Press a lit and a dark star in turn, starting with a lit one.
}

## The Workshop's gallery, tools and exports

gallery = Examples
gallery-how = Pick the puzzle that yours will be most like. You can change any rule afterward.
tool-goal = Goal
tool-switches = Switches
tool-places = Move
tool-goal-how = Tap or drag to paint the stars as they must end.
tool-switches-how = Set the width to the number of lamps in a row, and tap the stars to match what is lit now. Then record the switches one by one.
tool-stamp-how = The ring is the pressed star. Tap the places around it that a press changes.
tool-places-how = Drag a star into place, or choose it and use the arrow keys.
star-place = { $star }, { $x } across and { $y } down
add-switch = Record another switch
remove-switch = Remove
record-press = Record { $press }
record-how = In your game, try { $press } once. Then tap the stars here until they show what you see there.
record-done = Done
record-put-back = Done, and I undid it
record-endings = “Done” goes on from these lights. If you have put your game back as it was before, take the other.
switch-name = Name of the switch
switch-name-refused = A name starts with a letter, is no other switch's, and has at most { $limit } characters, with no colon or semicolon.
stars-pressable = The stars can be pressed too
answer-record-first = Record a switch, and the answer appears here as soon as there is one.
answer-not-yet = No answer yet
answer-more-switches = The switches so far cannot reach the goal. If there are more, record them.
answer-any-color = The same holds whichever color they are to end on.
draft-is-impossible = Warning: the draft cannot be cleared. You can save it, but nobody can play it.
replace-level = Replace with the draft
deleted = “{ $name }” is deleted.
replaced = “{ $name }” is replaced.
export = Export
export-save = Save as a file…
export-copy = Copy its text
export-copied = The text is copied.
not-copied = The browser did not allow the copy. You can save the text as a file.
export-too-large = A worksheet is limited to { $puzzles } puzzles of { $cells } cells.
generate = Generate
generate-how = Makes different puzzles under these rules. They begin as the draft’s, and changing them here leaves the draft alone.
generate-count = How many
generate-exact = With an exact minimum
generate-into = Into
a-new-pack = A new pack
generate-under-way = Making puzzles…
generate-stopped = Stopped. Nothing was saved.
symmetry = Symmetry
grade-name = Clouds, { $grade } at once
seed = Seed: a number, to make the same again
warning-full-circle = Press { $press } of the wiring turns cell { $cell } full circle, which changes nothing.
problem-both = { $first } and { $second } cannot both be given.
problem-target = The target does not have the shape of the board.
problem-switches = A wiring is limited to { $limit } switches.
problem-not-a-switch = Line { $line } has “{ $text }” where a switch should be, written as (0,2).
problem-no-such-light = Line { $line } names light { $light }, but its lights count from 0 to { $last }.
problem-several-lines = There are several puzzles, one to a line. Bring one at a time.
problem-too-many-presses = No such board needs more than { $most } presses.
problem-indivisible = With this symmetry, the minimum is always a multiple of { $set }.
problem-not-found = No such board was found. Try again, or ask for less.
problem-unprovable = These boards have too many solutions for a minimum to be proven quickly.
problem-no-symmetry = A cube, a graph, a wiring, a stamp or a picture goal cannot have a symmetry here, nor can holes that lack it.
problem-nothing-changes = No press changes this board.
problem-grade-colors = Three clues at once are for two colors only.
problem-no-chart = No night was found that takes { $grade } clues at once. Try a larger size, or fewer.
problem-too-few = There are not so many different puzzles. The search found { $found }.
generate-go = { $count ->
    [one] Make 1 puzzle
   *[other] Make { $count } puzzles
}
switches-enough = { $count ->
    [one] The one switch recorded is already enough.
   *[other] The { $count } switches recorded are already enough.
}
switches-not-enough = { $count ->
    [one] The one switch recorded is not enough yet.
   *[other] The { $count } switches recorded are not enough yet.
}
symmetry-name = { $symmetry ->
    [mirror] Mirror
    [turn] Half turn
    [both] Both
   *[none] None
}
export-form = { $form ->
    [pack] Pack
    [worksheet] Worksheet
    [key] Answers
    [matrix] Matrix A (CSV)
    [kernel] Its kernel (CSV)
   *[json] Both (JSON)
}
preset-name = { $preset ->
    [levers] Levers and lamps
    [door-3] Door 3×3
    [door-4] Door 4×4
    [door-5] Door 5×5
    [cubes] Cubes or statues
    [ring] Ring
    [merlin] Merlin
    [arrows] Arrows
    [row-and-column] Row and column
    [lockbox] Lockbox
    [light-box] Light box
    [xl-25] XL-25
    [xl-25-knight] XL-25, knight
    [lock] Lock
   *[blank] Lights Out
}
preset-how = { $preset ->
    [levers] Try each lever, and paint what it did.
    [door-3] A press flips a cross. Light them all.
    [door-4] A press flips a cross. Light them all.
    [door-5] A press flips a cross. Light them all.
    [cubes] Each turns its neighbors too. Face them one way.
    [ring] Each flips both neighbors too. Light them all.
    [merlin] Magic Square: light all but the center.
    [arrows] A 3×3 block turns. Point them all up.
    [row-and-column] A press flips its whole row and column.
    [lockbox] Three symbols. Make them all the same.
    [light-box] 25 bulbs, and eight switches to record.
    [xl-25] The 5×5 toy. Light them all.
    [xl-25-knight] The same, with a knight's moves.
    [lock] Plates slide between stops. Center them all.
   *[blank] A blank 5×5, for any rules of your own.
}

## Worksheets

sheet-rule = { $rule ->
    [hollow] A press changes the neighbors that share an edge, but not its own cell.
    [diagonal] A press changes its cell and those at its corners.
    [knight] A press changes its cell and those a knight's move away.
    [king] A press changes its cell and the eight around it.
    [rook] A press changes its whole row and column.
   *[plus] A press changes its cell and those that share an edge with it.
}
sheet-edges = { $shape ->
    [torus] The edges wrap around.
   *[cube] The board folds into a cube.
}
sheet-answers = { $name }: answers
sheet-colors = A change adds 1 unless marked, and { $last } is followed by 0, which is dark.
sheet-stamp = A press adds these rows, centered on its cell: { $stamp }
sheet-wiring = Each press, and the cells that it changes:
sheet-chart = × takes no press, and ? hides a star. A number in a cell counts the presses that reach it, and any other those along its line.
sheet-key = Press the ringed cells.
sheet-key-in-order = Press the ringed cells in the order shown.

## Other games' puzzles

solve-one = Solve a puzzle from another game
solve-one-note = Lights, statues, dials, levers, a lock, or a screenshot.
make-one = Make one
make-one-note = Draw a puzzle, add clues, share it, or print a worksheet.
solve = Solve
solve-kind = What does it look like?
solve-yours = Show me yours
solve-answer = Do this: { $number } of { $count }
rows = Rows
positions = Positions
directions = Directions
goal-pattern = A pattern
what-a-press-does = What each press does
more-choices = More choices
start-over = Start over
turned-by-hand = They can be turned by hand too
try = Try
try-it = Try it in your game
try-it-how = Then make these look as yours do now.
try-press = Try { $press } in your game
table-cell = { $press } moves { $place }: { $amount }
next-step = Next
previous-step = Previous step
then-it-looks = Then it looks like this:
mine-looks-different = Mine looks different
go-on-from-here = Go on from here
press-differed = A press did something else
all-steps = All steps ({ $count } moves)
check-what-i-entered = Check what I entered
no-way = As entered, it cannot be solved.
check-everything = Puzzles in games nearly always can be. Check how each part stands, what each press does, and the goal.
already-solved = It is solved already.
check-the-goal = If your game says otherwise, check the goal.
answer-stops = The stops forbid it.
ends-as-goal = It now matches the goal.
ends-in-middle = Every plate is now in the middle.
ends-facing = They all end facing { $state }.
ends-on = They all end on { $state }.
goal-is-alike = Goal: all the same
goal-is-middle = Goal: every plate in the middle
goal-is-state = Goal for all: { $state }
state-cycle = In order: { $states }
state-names = Names of the states
state-names-how = 2 to 10 names in the order of turning, as in N,E,S,W.
both-ways = Both ways
stops = End stops
stops-do-not-fit = End stops take at most { $limit } cells.
lock-of = Lock of { $count }
more-rules = Shape, rule and goal
share-and-print = Share, save or print
show-answer = Show the presses
tool-answer = Answer
tool-answer-how = Tick off each ring as you press it. To change the board, take Stars.
answer-after-recording = The answer follows once this press is recorded.
record-nothing = It changed nothing
paste = Paste
nothing-pasted = Nothing could be pasted. Copy it again, and let the browser read the clipboard.
export-medium = Format
problem-states = The names of the states are not valid, or the goal is none of them.
problem-not-a-state = Line { $line } has “{ $word }”, but the states are { $states }.
warning-from-zero = The positions were read as 0 to { $last }.
sheet-rules = A press changes the cells that the puzzle's rule names. Find the presses that bring every cell to its goal, in as few moves as you can.
sheet-hidden = hidden
sheet-press = press
sheet-stops = Each runs from { $first } to { $last }, and no move may take one past an end.
cell-backward = backward
say-states = { $states }. Moves: { $moves }.
just-this = { $text }
backward-refuses = Presses go forward only.
stop-refuses = That would take { $place } past its stop.
both-ways-how = A press also goes backward, as one move: { $backward }.
stops-how = Nothing wraps around. A press that would take any cell past its first or last state cannot be made.
idea-totals = From here it takes { $moves } moves. Work out how far each must go in all, starting with one that little else moves. Then look for an order.
hint-totals = The labels say how far each must go in all.
reason-moves-itself = Of these, nothing else moves { $place }, so it must go the whole way by itself: { $count }.
reason-sole-mover = Of these, only { $mover } moves { $place }, which fixes its total: { $count }.
reason-all-linked = Each is moved by several, so look for a few moves that together shift just one.
reason-detour = This is a detour, to be taken back later. Without one, every way runs into a stop or is no shorter.
reason-makes-room = That makes room for { $blocked }, which cannot go yet because { $stopped } is at its stop.
reason-all-at-once = That is all it needs, and no stop is in the way.
reason-until-stop = It needs { $total } in all, but now can go only until { $stopped } meets its stop.
reason-leaves-room = It needs { $total } in all. The rest can wait, so that the others keep their room.
review-lost-gold = Gold was in reach until move { $turn }, which was this:
all-steps-shortest = { $count ->
    [one] All steps: 1 move
   *[other] All steps: { $count } moves, the fewest
    }
times = { $count ->
    [1] once
    [2] twice
    [3] three times
    [4] four times
    [5] five times
    [6] six times
    [7] seven times
    [8] eight times
    [9] nine times
   *[other] { $count } times
    }
step-plate = { $way ->
    [backward] Slide plate { $name } left { $times }.
   *[forward] Slide plate { $name } right { $times }.
    }
step-statue = { $way ->
    [backward] Turn statue { $name } backward { $times }.
   *[forward] Hit statue { $name } { $times }.
    }
step-dial = { $way ->
    [backward] Turn dial { $name } backward { $times }.
   *[forward] Turn dial { $name } { $times }.
    }
step-lever = { $way ->
    [backward] Pull lever { $name } backward { $times }.
   *[forward] Pull lever { $name } { $times }.
    }
step-cell = { $way ->
    [backward] Press { $place } backward { $times }.
   *[forward] Press { $place } { $times }.
    }
numbered-part = { $part ->
    [plate] plate { $number }
    [statue] statue { $number }
   *[dial] dial { $number }
    }
heading = { $name ->
    [N] north
    [NE] northeast
    [E] east
    [SE] southeast
    [S] south
    [SW] southwest
    [W] west
    [NW] northwest
   *[other] { $name }
    }
ends-lit = { $value ->
    [0] Every light is now out.
   *[other] Every light is now on.
    }
sheet-both-ways = { $look ->
    [plate] Sliding a plate right adds, and sliding it left subtracts. Each is one move.
   *[other] A press can also be made backward, as one move.
    }
kind-name = { $kind ->
    [grid] A grid of lights
    [statues] Statues
    [dials] Dials
    [levers] Levers
   *[lock] A lock
    }
kind-note = { $kind ->
    [grid] A press flips its neighbors.
    [statues] Or cubes. Hit one, and others turn.
    [dials] They show numbers, and turn together.
    [levers] Each flips some of the lamps.
   *[lock] Plates slide, and take others along.
    }
kind-count = { $kind ->
    [grid] Columns
    [statues] Statues
    [dials] Dials
    [levers] Lamps
   *[lock] Plates
    }
enter-how = { $kind ->
    [statues] Tap a statue to turn it, or tap the side that it faces.
    [dials] Tap a dial to turn it, or tap the number that it shows.
    [lock] Slide each plate, or tap the hole that its pin is in.
   *[other] Tap the lights until they look like yours.
    }
table-how = { $kind ->
    [lock] When the plate of a row goes right, where do the others go? Tap to change.
    [levers] Each row is a lever. Tap the lamps that it flips.
    [statues] Each row is a hit. Tap to set how far it turns each statue clockwise.
   *[other] Each row is a turn. Tap to set how far it moves each dial.
    }
plates-how = { $input ->
    [touch] Bring each gold hole to its pin. Over each plate is where others go when it goes right.
   *[keys] Bring each gold hole to its pin, by a click, a drag or the arrow keys. Over each plate is where others go when it goes right.
    }

## Pictures

kind-picture = A screenshot or photo
kind-picture-note = The grid is read for you.
picture-how = Paste or drop a picture of the board, or choose one. A phone can also take one.
picture-stays-here = The picture never leaves this device, and is not stored.
choose-photo = Choose a picture
another-photo = Another picture
picture-damaged = This picture is damaged, or is not a PNG, a JPEG or a WebP.
picture-too-large = A picture is limited to { $megapixels } megapixels and { $mebibytes } MiB.
tap-a-lit-cell = Tap a lit cell
tap-the-goal = Tap a cell in the goal's state
tap-the-next = Tap the state that follows: { $number } of { $count }
that-one-is-named = That cell looks like one that you have tapped already.
state-count = States
fix-the-grid = The grid is not right
check-the-reading = Check the reading
no-board-found = No board was found. Drag the four corners onto it, and set its columns and rows.
drag-the-corners = Drag the four corners onto those of the board, and set its columns and rows.
grid-in-doubt = It is not plain where the board ends. Check the corners, the columns and the rows.
check-how = Tap a cell that was misread, or drag a corner.
cells-in-doubt = Cells in doubt: { $count }. Compare each with the sign in its corner, and tap it if that is wrong.
cell-in-doubt = in doubt
name-again = Name the states again
picture-no-way = As read, it cannot be solved. Check the reading, the goal, and what a press does.
open-in-editor = Open in the editor
reason-makes-own-room = That brings { $blocked } away from its stop, so that it can go the way that it must.
naming-how = { $count ->
    [2] Cells that look alike have the same letter. Only you can tell which kind is lit.
   *[other] Tap one cell of each state: first the goal, and then what each press turns it into.
    }
grid-corner = { $corner ->
    [0] Top left corner
    [1] Top right corner
    [2] Bottom right corner
   *[3] Bottom left corner
    }
if-it-is-jammed = If it will not move, slide it the other way. If it is stuck both ways, try another plate first.
no-cell-in-that-state = No cell is in that state
first-wrong-cross-title = Not that one
first-wrong-cross = You have ruled out the red cell, but it needs a press. Undo that first, which is free. If “Rule out” is on, turn it off before you press.
example-press = So here the shaded { $count ->
    [one] cell is
   *[other] cells are
    } pressed.
example-rule-out = So here the shaded { $count ->
    [one] cell is
   *[other] cells are
    } ruled out.
