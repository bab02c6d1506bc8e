# The source text, and the fallback for whatever a translation lacks.
# Text in `code spans` is typed by players and is never translated.

language-name = English

## Names

mode-classic = Classic
mode-misere = Misère
mode-vanish = Vanish
mode-big = Big
mode-ultimate = Ultimate
mode-gravity = Gravity
# Any game by rules of one's own. The size of its board may follow, as in "Custom 5×5".
mode-custom = Custom
mode-squava = Squava
mode-torus = Torus
mode-mini = Mini gravity
mode-wide = Wide gravity
mode-squares = Squares

# As the list of modes in `/ttt start` offers them. At most 75 characters each.
summary-classic = Classic: 3×3, three in a row wins
summary-misere = Misère: 3×3, three in a row loses
summary-vanish = Vanish: 3×3, your oldest mark vanishes
summary-big = Big: 5×5, four in a row wins
summary-ultimate = Ultimate: nine boards in one
summary-gravity = Gravity: marks fall, four in a row wins
summary-squava = Squava: four in a row wins, but three loses
summary-torus = Torus: four in a row on 4×4, where the edges join
summary-mini = Mini gravity: five columns, four in a row wins
summary-wide = Wide gravity: nine columns, four in a row wins
summary-squares = Squares: a square of four marks wins

rule-classic = Three in a row wins.
rule-misere = Three in a row loses.
rule-vanish = Three in a row wins, but your fourth mark removes your oldest.
rule-big = Four in a row wins.
rule-ultimate = Win three boards in a row. The cell you take picks your opponent's board.
rule-gravity = Each key drops your mark down the column with its letter. Four in a row wins.

# What the How to play button adds to the rule above.
how-classic = Take turns to mark an empty cell. A line can run across, down or diagonally.
how-misere = Take turns to mark an empty cell, and try to leave your opponent no safe one. A line can run across, down or diagonally.
how-vanish = You never have more than three marks. The one that goes next shows as 💨 on the keys, and it is gone before a line counts. The game is drawn when a position comes up three times, or after 100 moves.
how-big = Take turns to mark an empty cell. A line can run across, down or diagonally.
how-ultimate = Three in a row wins a small board. If you take the top left cell of any board, your opponent must play in the top left board, which is then framed in 🟨. If that board is won or full, they may pick any open one.
how-gravity = A mark falls to the lowest empty cell of its column. The keys `a` to `d` are the four columns on the left, and `e` to `g` the three on the right. A line can run across, down or diagonally.
how-custom = Take turns to place a mark. The first shape to be completed decides the game. If neither side can complete one any more, it is a draw.
how-to-move = Press a key under the board, or use `/ttt move`.

# The rules of a game of one's own. These two follow a row of emoji. $count is from 2 to 7.
shape-row-win = { $count } in a row wins, in any direction.
shape-row-lose = { $count } in a row loses, in any direction.
# $count drawings follow each of these four.
shape-picture-win = { $count ->
    [1] To win, make this anywhere, turned or mirrored:
   *[other] To win, make one of these anywhere, turned or mirrored:
}
shape-picture-lose = { $count ->
    [1] You lose if you make this anywhere, turned or mirrored:
   *[other] You lose if you make one of these anywhere, turned or mirrored:
}
shape-exact-win = { $count ->
    [1] To win, take exactly these cells:
   *[other] To win, take all the cells of one of these:
}
shape-exact-lose = { $count ->
    [1] You lose if you take exactly these cells:
   *[other] You lose if you take all the cells of one of these:
}
shape-both = A move that does both wins.
shape-gravity = Marks fall down their column.
shape-wrap = Opposite edges join.
shape-wrap-sides = The left and right edges join.
# These are proved. $x and $o are the two sides' emoji.
best-play-x = { $x }, who moves first, wins by force.
best-play-o = { $o }, who moves second, wins by force.
best-play-draw = A fair game: best play draws.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert

first-random = Random
first-me = Me
first-opponent = My opponent

# The nine boards of Ultimate, named by place. They stand alone, in lists and after a colon.
board-a1 = top left
board-b1 = top
board-c1 = top right
board-a2 = left
board-b2 = centre
board-c2 = right
board-a3 = bottom left
board-b3 = bottom
board-c3 = bottom right

forgotten-player = a former player

## Challenges. $deadline reads like "in 5 minutes".

challenge-direct = { $to }, { $from } challenges you to tic-tac-toe!
challenge-open = { $from } wants to play tic-tac-toe. Anyone can join!
challenge-first = { $player } moves first.
challenge-first-joiner = Whoever joins moves first.
challenge-first-random = A coin toss picks who moves first.
challenge-expires = The challenge expires { $deadline }.
# $time is a length of time, such as "5 minutes".
terms-clock = { $time } for each move
terms-rated = Rated
terms-unrated = Unrated
terms-no-reminders = I'm not a member here, so I can't post a reminder before time runs out. `/ttt games` shows whose move it is.
challenge-declined = The challenge from { $from } was declined.
challenge-withdrawn = { $from } withdrew the challenge.
challenge-replaced = { $from } replaced this challenge with a new one.
challenge-busy = { $from } started another game, so this challenge is closed.
challenge-expired = The challenge from { $from } expired. Make a new one with `/ttt start`.

## The board. $mark is a side's emoji, such as ❌.

versus = { $x } vs { $o }
last-move = Last move: { $mark } { $cell }
to-move = { $player } to move
time-runs-out = Time runs out { $deadline }.
how-to-resign = To give up, use `/ttt resign`.
how-to-undo = `/ttt undo` and `/ttt hint` work too.
quick-comes-first = While you have a quick game here, commands go to that instead.
hint = I would play { $cell }.
assisted = With an undo or a hint, this game counts in no record.
tried-out = This game began at a position from a review, so it counts in no record.
thinking = { $player } is thinking…
reminder = { $player }, it's your move. Time runs out { $deadline }.
fading = Next to vanish: { $marks }
board-in-play = Board in play: { $board }
free-choice = Free choice: pick a board, then a cell in it.
series = Series: { $x } · { $o } · { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
rematch-offered = { $player } wants a rematch.
rematch-offered-in = { $player } wants a rematch in { $mode }.
rematch-started = The rematch is below.
private-game = This game is private and has no clock. If it disappears, `/ttt board` brings it back.
# These four are for a message that only one player sees.
how-to-refresh = Nothing happening? Press 🔄.
how-to-refresh-typed = Nothing happening? Use `/ttt board`.
how-to-accept = To accept, use `/ttt draw`.
own-offer-stands = You have offered a draw.

## Offers

offer-draw-open = { $to }, { $from } offers a draw.
offer-draw-accepted = { $to } accepted the draw that { $from } offered.
offer-draw-declined = { $to } declined the draw that { $from } offered.
offer-draw-lapsed = The draw that { $from } offered has lapsed.
offer-undo-open = { $to }, { $from } asks to take back their last move, and your reply if you have made one.
offer-undo-accepted = { $to } let { $from } take back a move.
offer-undo-declined = { $to } declined to let { $from } take back a move.
offer-undo-lapsed = The undo that { $from } asked for has lapsed.
offer-draw-note = It stands until { $to } moves. The clock keeps running.
offer-undo-note = It lapses at the next move. The clock keeps running.

## Pings for a player who was away. A link to the board follows.

ping-began = { $player }, { $opponent } has taken your challenge, and the game of { $mode } has begun.
ping-ended = { $player }, your game of { $mode } against { $opponent } is over.

## Results. The won- messages follow the winner's name.

won-three = wins with three in a row!
won-four = wins with four in a row!
won-boards = wins with three boards in a row!
won-misere = wins: { $loser } made three in a row.
won-shape = wins by completing a shape!
won-by-losing-shape = wins: { $loser } completed a shape that loses.
won-resign = wins: { $loser } resigned.
won-timeout = wins: { $loser } ran out of time.
draw-full = A draw: no move is left.
draw-repetition = A draw: the same position came up three times.
draw-limit = A draw: 100 moves were played.
draw-dead = A draw: neither side can make a line any more.
draw-dead-custom = A draw: neither side can complete a shape any more.
draw-timeout = A draw: { $player } ran out of time, but the other side could not have won.
draw-agreed = A draw, by agreement.
ended-aborted = The game was aborted before both sides had moved. It does not count.
ended-abandoned = The game was aborted: time ran out before both sides had moved.
ended-idle = The game was aborted after seven days without a move. It does not count.
ended-undelivered = The game was aborted: its board could not be shown. It does not count.
ended-stopped = The game was stopped, since its arena was ended. It does not count.
ended-superseded = You left this game to try another position.
unrated-forfeit = Not rated: it ended before both sides had moved.
unrated-computer = Games against the computer are not rated.
unrated-custom = Custom games are not rated.
unrated-friendly = Not rated: this was a friendly game.
unrated-excluded = Not rated: this server has excluded one of the players from its ratings.
unrated-outside-server = Games outside a server are not rated.
unrated-daily-limit = Not rated: two players get ten rated games a day in each mode.

## Buttons

button-accept = Accept
button-decline = Decline
button-join = Join
button-cancel = Cancel
button-computer = Play the computer
button-resign = Resign
button-undo = Undo
button-hint = Hint
button-draw = Offer draw
button-how = How to play
button-boards = Other board
button-rematch = Rematch
button-why = Why?
# Starts a game against the computer, from the position before a mistake.
button-try-it = Try it
button-moves = All moves
button-patterns = Patterns
button-other-patterns = Other patterns
button-back = Back
button-keep-playing = Keep playing
button-forget = Delete my data
button-new-season = Start the new season
button-play = Play
button-next-game = Next game
button-leave = Leave the queue
# Takes back a sign-up for an arena.
button-withdraw = Withdraw
button-own-place = My place
button-end = End
button-end-arena = End the arena
button-try-again = Try again
button-share = Share
button-practise = Practise
button-next-puzzle = Next puzzle
button-daily = Play today's puzzle

# Each stands in a closed menu, and must fit across a phone.
menu-mode = Change the mode
menu-clock = Change the clock
menu-computer = Play the computer at a level
menu-rematch = Rematch in another mode
menu-level = Rematch at another level
go-to-move = Go to a move from { $first } to { $last }
menu-ranking = Show another mode

## Confirmations

ask-resign = Resign? Your opponent will win this game.
ask-abort = Leave this game? It has barely begun, so it will be aborted with no result.
ask-forget = Delete everything stored about you, on every server? Your records and ratings will be lost for good, and any game you are playing ends as if you had resigned.
forget-note = Your puzzle streak goes too. If a server has excluded you from its ratings, that stays.
ask-new-season = End season { $season }? I will announce its best players here, and every rating starts afresh. Its leaderboards and everyone's totals stay. This cannot be undone.
ask-end-arena = End the arena now? Nobody more will be paired. Games under way will finish, and count.
ask-stop-arena = End the arena without waiting for its last games? They will be stopped, and will not count.
# A numbered list of the person's games follows, with a button for each.
ask-which-move = In which game do you want to play { $cell }?
ask-which-board = Which board do you want to see?
ask-which-draw = In which game do you want to offer a draw?
ask-which-undo = In which game do you want to take back your move?
ask-which-hint = In which game do you want a hint?
ask-which-resign = Which one do you want to give up?
which-just-ended = Another game of yours here has just ended, so I have done nothing yet.
which-private = private
which-challenge = your challenge
which-more = Your other games are in `/ttt games`.
done-resigned = You left the game.
done-withdrawn = Your challenge is withdrawn.
done-computer-plays-on = I decline the draw: I think I stand better. It's your move.
done-forgotten = Done. Nothing stored names you any more, unless a server has excluded you from its ratings.
done-excluded = { $player } is off this server's leaderboards and out of its arenas, and their games are not rated. `/ttt-admin include` undoes this.
done-included = { $player } is included in this server's ratings, leaderboards and arenas.
done-new-season = Season { $season } has begun.
done-arena-ended = Nobody more will be paired. The podium follows the last game.
done-arena-stopped = The last games are stopped. The podium follows.
done-nothing = Nothing was changed.
done-elsewhere = Done. The game's board shows how it stands.

## Why?

why-grid = The referee reads the board row by row, as one string:
why-large-grid = The referee reads the board as one string, shown here a row at a time:
why-big-board = The referee reads the big board as one string, a character for each small board:
why-small-board = The referee reads the last move's board ({ $board }) row by row, as one string:
why-matched = This pattern matched:
# $first and $rest are cells, or in Ultimate the names of boards.
why-explained = `([^.])` captures { $mark } at { $first }. Each `\1` demands that mark again, and finds it at { $rest }.
# One of these two follows it.
why-dots = Each plain `.` skips one place.
why-counts = Each plain `.` skips one place, or as many as the number after it.
why-also = So did { $pattern }, at { $cells }.
why-no-match = { $count ->
        [one] Its { $count } pattern did not match, so there is no line.
       *[other] None of its { $count } patterns matched, so there is no line.
    }
why-patterns = { $count ->
        [one] This is the referee's only pattern. It is tried after a move in one of its cells.
       *[other] These are the referee's { $count } patterns, one for each line or shape. After a move, it tries those that run through that cell.
    }
why-patterns-lose = Whoever completes one of those above loses.
why-patterns-page = Page { $number } of { $total }
why-start = Before the first move
why-move = Move { $number } of { $total }
why-flags = `?` marks a proved mistake, and `?!` a move that the computer doubts.
why-key-moves = The moves that mattered, worst first
# One of the sentences that begin with $played follows it.
why-key-move = Move { $number }:
why-decided = That decided the game.
why-flawless = Neither side made a mistake.
why-none-found = The computer found no clear mistake, but could not prove that there was none.
why-opening = The opening { $cell } wins by force for { $mark }: against best play, no defence holds.

# Of one move. $played is its side's emoji and its cell, such as "❌ b2", and $better is a cell.
# A "win in 2" takes two of the winner's moves. All of these are proved, except the two opinions.
why-wins = This move wins.
why-kept-win = This move keeps the win.
why-kept-draw = This move keeps the draw.
why-kept-loss = Against best play, the game was lost already.
why-mistake = { $played } was a mistake.
why-missed-win = { $played } passed over { $better }, a win in { $count }.
why-threw-win = { $played } threw away a win. { $better } would have won.
why-threw-draw = { $played } left a losing position. { $better } would have held the draw.
why-lost-at-once = { $played } lost at once. { $better } would have avoided that.
why-missed-block = { $played } missed the block at { $better }.
why-allowed-fork = { $played } allowed a fork at { $cell }. { $better } would have prevented it.
why-allowed-win = { $played } gave { $mark } a win in { $count }. { $better } would have prevented it.
why-opinion-fine = The computer's opinion: a reasonable move.
why-opinion-better = { $played } looks weaker than { $better }, in the computer's opinion.
# These may follow one of the above.
why-win-to-draw = That turned a win into a draw.
why-win-to-loss = That turned a win into a loss.
why-draw-to-loss = That turned a draw into a loss.
why-wins-in = From here, { $mark } wins in { $count }.
why-wins-by-force = From here, { $mark } wins by force.

## Records

stats-server = { $player } on this server
stats-direct = { $player } outside servers
stats-none = No finished games yet. Start one with `/ttt start`.
stats-people = Against people
stats-computer = Against the computer
stats-rating = rating { $rating }
stats-streak = Wins in a row: { $streak } now, { $best } at best
stats-head-to-head = Against { $rival }
stats-arenas = Arenas won: { $count }
# Wins, losses and draws. Up to 36 of these share a message, so keep it this short.
tally-short = { $wins }W { $losses }L { $draws }D
provisional = ≈ marks a provisional rating, which settles with more games.
provisional-rank = Until then it ranks below the settled ones.
leaderboard-title = Leaderboard
leaderboard-empty = Nobody has a rating in this mode yet. Finish a game against another person to be the first: { $command }
leaderboard-own = { $player }, your rank is { $rank }, with a rating of { $rating }.
leaderboard-unranked = { $player }, you have no rating in this mode yet.
season = Season { $season }
season-empty = Nobody had a rating in this mode that season.
season-over = Season { $season } is over!
season-begins = Season { $season } starts now, with fresh ratings. The old ones stay in { $command }.

## A person's games

games-none = You have no game in progress. Start one with `/ttt start`.
games-own-turn = Your move
games-to-answer = Waiting for your answer
# These four follow a name, and say what that person has sent.
games-challenge = challenge
games-rematch = rematch offer
games-offer-draw = draw offer
games-offer-undo = undo request
games-their-turn = Waiting for your opponent
games-finished = Your last games
games-won = Won
games-lost = Lost
games-drawn = Drawn
games-assisted = assisted

## Arenas

arena = Arena
arena-starts = starts { $time }
arena-ends = ends { $time }
arena-last-games = the last games are finishing
arena-finished = final standings
arena-how = Press **Play** to be paired. Come late or leave early, as you like.
arena-how-to-sign-up = Press **Play** to sign up, and I will ping you at the start.
arena-call = The arena has begun! Press **Play** to be paired.
arena-rules = A win is 2 points and a draw 1. Each move has { $time }.
# A short form that suits any number.
arena-points = { $points } pts
arena-players = Players: { $count }
arena-signed-up = Signed up: { $count }
arena-waiting = In the queue: { $count }
arena-featured = The top game, a few seconds behind:
arena-over = The arena is over!
arena-no-games = No game was finished, so there is no podium.
arena-tie-wins = Level on points, { $ahead } is ahead of { $behind }: more wins.
arena-tie-games = Level on points, { $ahead } is ahead of { $behind }: fewer games.
arena-tie-joined = Level on points, { $ahead } is ahead of { $behind }: joined first.
arena-queued = You are in the queue. Stay here: your board will appear in this message, with no ping.
arena-will-call = You are signed up. I will ping you at the start.
arena-not-queued = You are not in the queue.
arena-place = Place { $rank } of { $count }
arena-no-place = You have no result in this arena.
arena-standings = Standings:

## Puzzles

puzzle-win-in = Win in { $count }
puzzle-task = You are { $mark }. { $count ->
        [one] Win in { $count } move.
       *[other] Force a win in { $count } moves.
    }
puzzle-go-on = Right so far. Moves left for { $mark }: { $count }
puzzle-vanishing = Marks vanish in this order: { $marks }
# "In time" means within the puzzle's number of moves.
puzzle-refuted = Not { $played }: { $mark } answers { $answer }, and you cannot force a win in time.
puzzle-refuted-loses = Not { $played }: { $mark } answers { $answer }, and wins.
puzzle-refuted-at-once = Not { $played }: it loses at once.
puzzle-refuted-draws = Not { $played }: it ends the game in a draw.
puzzle-solution = The solution: { $moves }
puzzle-solved = Solved!
practice-title = Practice

daily-title = Daily puzzle
daily-try = Try { $number } of { $total }
daily-wrong = Not { $played }: it does not force a win in time. You will see why at the end.
daily-failed = That was your last try. Here is the puzzle again.
daily-streak = Puzzle streak: { $streak } now, { $best } at best
daily-next = The next daily puzzle: { $time }
daily-shared-solved = { $player } solved it on try { $number } of { $total }.
daily-shared-failed = { $player } did not solve it in { $total } tries.
daily-shared-streak = Puzzle streak: { $streak }
daily-invitation = You have three tries, and only you see your board.
# A heading. Their names follow, a line for each number of tries.
daily-solvers = Solvers on this server: { $count }
daily-more-solvers = And { $count } more.
daily-streaks = Longest streaks: { $players }

## Settings

settings-title = Settings for this server
settings-language = Language: { $value }
settings-turn = Time for a move: { $value }
settings-marks = Marks: { $x } and { $o }
settings-daily = Daily puzzle: { $value }
settings-daily-gone = stopped, since { $channel } was deleted or hidden from me. Set { $option } to start it again.
settings-hosts = Who can start an arena: { $value }
settings-mode = Mode, when none is named: { $value }
settings-quiet = Quiet: { $value }
settings-quiet-on = on. Games against the computer, stats and leaderboards are private, unused challenges are deleted, and finished boards shrink.
settings-quiet-off = off
hosts-anyone = Anyone
hosts-staff = Staff (Manage Server or Manage Events)
settings-off = not posted
settings-auto = Automatic
settings-default = { $value } (the default)
settings-note = A new time applies to challenges and games from now on, unless they choose a `clock`.
settings-marks-note = Boards use the default marks wherever these would not fit in a message, or Discord refuses them.

## Lengths of time. Several may stand side by side: "1 hour 30 minutes".

days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }

## Help

button-help-commands = Commands
button-help-modes = Modes
button-help-cells = Cells
button-help-rules = Clocks and offers
button-help-admins = For admins
help-menu = To challenge someone, you can also long-press or right-click them, then Apps, then { $command }.
help-cells = Columns are letters and rows are numbers, so `a1` is top left. `B2`, `2b` and `2,3` (row, then column) work too. On 3×3, so do `1` to `9` and English words such as `top left`. In Gravity, a column is enough: `d` or `4`.
help-rule-details = Vanish is drawn when a position comes up three times, or after 100 moves. In Ultimate, if you are sent to a won or full board, you may play in any open one.
help-own-rules = Or make your own game, such as `/ttt start rules:5x5 win 4 lose 3`. Give a size, then `win` or `lose` with one or more shapes, then `gravity` or `wrap` if you like.
help-own-shapes = A shape is a number in a row, such as `4`, or a picture with `/` between its rows, such as `XXX/.X.`. A picture of the whole board with no `/` means exactly those cells. `wrap` joins opposite edges.
help-clock = `clock` sets the time for each move, from `30s` to `3d`. Running out loses, unless your opponent could not have won.
help-rated = Games between people on a server are rated. `rated:false` makes a friendly game, which allows undo.
help-several = In a channel you can have one quick game and one private game, and with each opponent one slow game (an hour or more for a move). Commands go to your quick game. If you have none, I ask which you mean, unless that is clear.
help-offers = `/ttt draw` and `/ttt undo` ask your opponent. A draw offer stands until they move, and an undo request until the next move. If either is declined, move before you ask again.
help-computer = The computer accepts a draw unless it stands better. It always allows an undo or a hint, but that game then counts in no record.
help-arena = In an arena, a win is 2 points and a draw 1. Ties go to more wins, then to fewer games.
help-daily = `/ttt daily` has a new puzzle at midnight UTC, with three tries. Solve it every day for a streak. `/ttt puzzle` has endless others, for practice.

## Refusals

refuse-unknown-command = I don't know that command or option. See `/ttt help`.
refuse-misspelt = I don't know that word. Did you mean { $word }?
refuse-unknown-choice = { $option } must be one of: { $choices }.
refuse-missing-option = That command needs { $option }.
refuse-too-long = { $option } is too long. Keep it to { $limit } characters.
refuse-unknown-button = I don't know that button. Try `/ttt board` or `/ttt start`.
refuse-self = You can't challenge yourself. Pick someone else, or a `level` to play the computer.
refuse-bot = Other bots can't play. Pick a person, or a `level` to play me.
refuse-level-with-person = `level` is for games against the computer. Leave out either `level` or `opponent`.
refuse-private-with-person = Only a game against the computer can be private. Leave out either `private` or `opponent`.
refuse-private-with-clock = A private game has no clock. Leave out either `private` or `clock`.
refuse-cannot-be-rated = Only games between people on a server can be rated. Leave out `rated`.
refuse-rated-with-rules = Custom games are not rated. Leave out either `rated` or `rules`.
refuse-mode-with-rules = `mode` and `rules` both choose the game. Leave out one of them.
# $word is the word at fault, and $example some rules that are right. Keep these short: while the rules are
# being typed, only the first 100 characters show.
refuse-rules-too-long = Rules can have { $limit } characters, when written out in full. Example: { $example }
refuse-rules-no-size = { $word } is not a board's size, which must come first. Example: { $example }
refuse-rules-board-size = { $word } must be from `3x3` to `5x5`, or to `9x7` with `gravity`. Example: { $example }
refuse-rules-unknown-word = { $word } is not a shape, `win`, `lose`, `gravity` or `wrap`. Example: { $example }
refuse-rules-no-effect = { $word } needs `win` or `lose` before it. Example: { $example }
refuse-rules-no-shape = { $word } needs a shape after it. Example: { $example }
refuse-rules-no-goal = After { $word }, add `win` or `lose` and a shape. Example: { $example }
refuse-rules-shape-size = { $word } must have 2 to 7 cells. Example: { $example }
refuse-rules-does-not-fit = { $word } does not fit this board. Example: { $example }
refuse-rules-pattern = { $word } is not a pattern as the referee writes it for this board. Example: { $example }
refuse-rules-many-shapes = { $word } is one shape too many: the limit is 8. Example: { $example }
refuse-nobody-else = Nobody else can see this chat. Challenge them in a channel you share, or leave out `opponent` to play me.
refuse-nobody-would-see = Nobody else would see your challenge, because you lack the Use External Apps permission here. Ask an admin for it, or pick a `level` to play the computer.
refuse-not-your-challenge = That button is for someone else. Make your own challenge with `/ttt start`.
refuse-own-challenge = This is your own challenge. Wait for an opponent to take it.
refuse-not-your-terms = Only { $player } can change this challenge. Ask them, or make your own with `/ttt start`.
refuse-terms-changed = The challenge has just been changed, so no game has begun. Read it again, and press again if it suits you.
refuse-challenge-closed = That challenge is no longer open. Make a new one with `/ttt start`.
refuse-already-playing = { $player } is already playing a quick game in this channel. Try again after that game, use another channel, or choose a `clock` of an hour or more.
refuse-already-playing-slow = A slow game against that opponent is already going on in this channel. Finish it first, use another channel, or choose a `clock` under an hour.
refuse-already-playing-private = You already have a private game in this channel. Finish it first. `/ttt board` brings it back, unless you have a quick game here.
refuse-just-declined = { $player } declined your last challenge, which means a wait of ten minutes. You can challenge them again { $time }.
refuse-too-many = { $player } has reached the limit of open games and challenges ({ $limit }). One must end first.
refuse-many-challenges = You have reached the limit of unaccepted challenges: { $limit } in ten minutes. You can make another { $time }.
refuse-many-games = You have reached the limit of games started here and not played out: { $limit } in ten minutes. You can start another { $time }.
refuse-many-boards = You have reached the limit for `/ttt board` and `/ttt undo` here: { $limit } in ten minutes. You can use them again { $time }. Moves work as usual.
refuse-many-offers = You have reached the limit of offers here: { $limit } in ten minutes. You can make another { $time }.
refuse-many-records = You have reached the limit for showing stats and leaderboards: { $limit } in ten minutes. You can ask again { $time }.
refuse-many-shares = You have reached the limit of shared results: { $limit } in ten minutes. You can share again { $time }.
refuse-many-arenas = You have reached the limit of new arenas: { $limit } in an hour. You can start another { $time }.
refuse-read-only = You may not send messages in this channel, so I can't post here for you. Use a channel that you can write in.
refuse-shared-here = You have already shared this result here. To share it in another channel, use `/ttt daily` there.
refuse-no-game = You have no game in this channel. Start one with `/ttt start`, or find yours with `/ttt games`.
refuse-not-your-game = You are not playing in this game. Start your own with `/ttt start`.
refuse-not-your-turn = It's not your turn. Wait for your opponent to move.
refuse-game-over = That game is over. Start another with `/ttt start`.
refuse-game-gone = That game is no longer stored. Start another with `/ttt start`.
refuse-unreadable-cell = I can't read that as a cell. Give a letter and a number, from `a1` to { $last }.
refuse-off-board = That cell is off the board. Pick one from `a1` to { $last }.
refuse-taken = { $cell } is taken. Pick an empty cell.
refuse-wrong-board = Another board is in play. Pick a cell from { $first } to { $last }.
refuse-closed-board = That board is already won. Pick a cell in an open one.
refuse-unreadable-column = I can't read that as a column. Give a letter from `a` to { $letter }, or a number from `1` to { $number }.
refuse-column-full = Column { $column } is full. Pick another.
refuse-lands-elsewhere = A mark in that column would land on { $cell }. Play that cell, or another column.
refuse-position-changed = The game moved on meanwhile. Look at the board, and try again.
refuse-early-draw = A draw can be offered once both sides have moved. Until then, `/ttt resign` ends the game with no result.
refuse-offer-stands = An offer in this game is waiting for its answer. Try again once it has been answered, or has lapsed.
refuse-offer-declined = Your last offer was declined. Make a move before you offer again.
refuse-own-offer = This is your own offer. Wait for your opponent's answer.
refuse-offer-hidden = Your opponent would not see your offer, because you lack the Use External Apps permission here. Ask an admin for it.
refuse-nothing-to-undo = You have no move to take back. Play one first.
refuse-undo-rated = Moves stand in a rated game. For a game with undo, use `/ttt start rated:false`.
refuse-undo-arena = Moves stand in an arena. For a game with undo, use `/ttt start rated:false`.
refuse-hint = Hints are only for games against the computer. After this game, 🔍 shows the best moves.
refuse-rematch-started = The rematch has already started. `/ttt board` shows it while it lasts.
refuse-opponent-forgotten = Your opponent's data was deleted, so there is no rematch. Use `/ttt start`.
refuse-cannot-post = An arena needs a channel on a server where I am a member, and may view and send messages. Ask an admin, or try another channel.
refuse-out-of-range = { $option } must be from 1 to { $limit }.
refuse-arena-running = This channel already has an arena. Join it, or use another channel.
refuse-arena-over = That arena has ended. Once its last game is over, `/ttt arena` starts another.
refuse-arena-full = This arena is full ({ $limit } players). Start another in a different channel with `/ttt arena`.
refuse-excluded = This server has excluded you from its arenas. Ask an admin.
refuse-finish-first = Finish your quick game in this channel first, then press again.
refuse-not-your-arena = Only its starter, or someone with Manage Server or Manage Events, can end an arena. To stop playing, just stay out of the queue.
refuse-last-games = Nobody more is being paired. Only someone with Manage Server or Manage Events can stop the last games.
refuse-staff-host = On this server, only people with Manage Server or Manage Events can start an arena. Ask one of them.
refuse-puzzle-closed = That puzzle is no longer open. `/ttt daily` has today's.
refuse-practice-closed = That puzzle is no longer stored. `/ttt puzzle` has a new one.
refuse-no-such-puzzle = In { $mode }, a puzzle is a win in { $limit } at most. Choose a lower `win_in`, or another `mode`.
refuse-puzzle-has-keys = That command is for games. To move in your puzzle, press a key under its board. If the board has gone, use { $command }. To find a game, use `/ttt games`.
refuse-result-hidden = Nobody else would see your result, because you lack the Use External Apps permission here. Share it from `/ttt daily` somewhere else.
refuse-cannot-post-there = I could not post in that channel, so no setting was changed. Give me View Channel and Send Messages there, or pick another, and try again.
refuse-post-unconfirmed = Discord has not confirmed my post in that channel, so no setting was changed. The post may still appear. Try again in a moment.
refuse-daily-on-and-off = `daily_channel` turns the daily post on, and `daily_off` turns it off. Leave out one of them.
refuse-bot-stats = Bots have no records. Pick a person.
refuse-no-such-season = This server is in season { $season }. Pick that one, or an earlier one from 1.
refuse-season-over = That season has already ended. To end the current one, use `/ttt-admin new-season`.
refuse-server-only = That works only on a server. `/ttt stats` works here too.
refuse-manage-server = That needs the Manage Server permission. Ask an admin.
refuse-turn-seconds = `turn_seconds` must be from 1 to 604800 (seven days), or 0 for the default.
refuse-not-an-emoji = { $option } must be one emoji, standard or this server's own, or `default`.
refuse-reserved-emoji = Boards use that emoji for something else. Pick another for { $option }.
refuse-same-marks = Both sides would have the same mark. Pick two that differ.
refuse-unavailable = I can't reach my database just now, so that move or action was not made. Nothing is lost: try again in a moment.
refuse-unconfirmed = My database failed just then, so I can't tell whether that move or action was saved. If it was, the board will show it soon; if not, try again.
refuse-forget-unfinished = Any games and challenges that you had open have been ended, but my database failed before your data was deleted. Use `/ttt forget` again in a moment.
refuse-forget-unconfirmed = My database failed partway. Some of your games may have ended, and your data may still be stored. Use `/ttt forget` again in a moment.
refuse-internal = Something went wrong on my side. Try again, or see how your game stands with `/ttt board`.

## Commands and options, as Discord and the help list them. At most 100 characters each.

describe-ttt = Play tic-tac-toe
describe-start = Challenge a person, or play the computer
describe-start-opponent = Whom to challenge. Leave it out to let anyone join
describe-start-mode = The rules to play by
describe-start-level = Play the computer, at this level
describe-start-first = Who moves first
describe-start-clock = The time for each move. Leave it out for the server's
describe-start-rated = Whether the game changes ratings. Choose False for a friendly game
describe-start-private = Choose True to play the computer where only you see it
describe-start-rules = A game of your own in place of a mode, such as 5x5 win 4 lose 3
describe-move = Play a cell by its name
describe-move-cell = The cell, such as b2. In Gravity, a column such as d
describe-board = Post your board again
describe-draw = Offer a draw
describe-undo = Take back your last move
describe-hint = Ask the computer for a hint
describe-resign = Give up your game, or withdraw your challenge
describe-games = Find your games
describe-arena = Run a tournament here
describe-arena-mode = The rules to play by
describe-arena-minutes = How long it lasts. Leave it out for 15
describe-arena-clock = The time for each move. Leave it out for 30 seconds, or a minute in Ultimate
describe-arena-starts-in = Minutes until it starts. People can sign up meanwhile
describe-arena-rules = A game of your own in place of a mode, such as 5x5 win 4 lose 3
describe-daily = Solve today's puzzle
describe-puzzle = Practise on puzzles, as many as you like
describe-puzzle-mode = The rules of the puzzles
describe-puzzle-win-in = How many moves the win takes. Leave it out, and the puzzles follow how well you do
describe-stats = Show results and ratings
describe-stats-player = Whose record to show
describe-leaderboard = Show the best
describe-leaderboard-mode = The mode to rank
describe-leaderboard-season = The season to show. Leave it out for the current one
describe-forget = Delete your data
describe-help = Explain the commands, cells and modes
describe-settings = Show or change this server's tic-tac-toe settings
describe-settings-language = The language that the bot speaks here
describe-settings-turn-seconds = Seconds for each move, or 0 for the default
describe-settings-x-mark = One emoji for the side that moves first, or default
describe-settings-o-mark = One emoji for the side that moves second, or default
describe-settings-daily-channel = Post the puzzle in this channel every day, starting now
describe-settings-daily-off = Choose True to stop posting the puzzle
describe-settings-arena-hosts = Who can start an arena
describe-settings-default-mode = The mode to use when none is named
describe-settings-quiet = Choose True to keep solo games, stats and leaderboards private, and the channel tidy
describe-admin = Look after this server's tic-tac-toe leaderboards
describe-exclude = Take someone off the leaderboards and out of arenas
describe-exclude-player = Whom to exclude
describe-include = Undo an exclusion
describe-include-player = Whom to include again
describe-new-season = End this season, and start ratings afresh
# In the menu of a person. At most 32 characters.
command-challenge-user = Play tic-tac-toe

## The terminal

terminal-welcome = Type `start` for two players, or `start hard` to play the computer. Then type a cell, such as `b2`, or a word in [brackets]. `daily` opens today's puzzle, and `puzzle` one for practice. `help` lists the commands and their options, and `quit` leaves.
terminal-player = Player { $number }
terminal-computer = Computer
terminal-options = Options, as in `/ttt start mode:big level:hard`
# Stands where Discord would write "in 5 minutes". $time is one of the lengths of time above.
terminal-deadline = in { $time }
