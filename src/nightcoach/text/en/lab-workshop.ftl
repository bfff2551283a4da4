lab-house =
    House rules for { $title }. Change any number, and delete the lines that you leave as they are, if you like.
    Then play with them: nightcoach play { $game } --house THIS-FILE.toml
    .without = The cards to leave out, such as ["{ $example }"].
    .card = { $name }. { $does }
    .number = { $means } (from { $low } to { $high })

lab-new = Wrote { $folder }. Try it:
lab-idle-pack = { $name } is loaded, but its cards are not in the game. To play with them, add --option packs={ $name }
lab-exported = Wrote { $steps } steps to { $file }.
lab-check = Checking
    .sound = { $name }: nothing wrong in { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
    .again = Seed { $seed }, { $players } players. To see it again: { $command }
    .unloadable = It cannot be loaded
    .crash = It crashed
    .endless = A game never ends
    .prompt = A prompt cannot be asked
    .hook = A hook is never called
    .scene = A step is never played
    .leak = A secret leaks
    .replay = A game cannot be replayed
    .words = Words are missing

## What a check finds

lab-flaw-crash =
    .raised = { $error }
    .none = { $error }. A hook must return its steps, or () if it has none.
    .undeclared = The event { $event } is told, and nothing declares it. Give its card the line: events = ({ $event },)
lab-flaw-endless =
    .seconds = One game has taken { $seconds } seconds.
    .answers = The game has not ended after { $answers } answers, in turn { $turn }.
lab-flaw-prompt =
    .undeclared = The prompt { $kind } is not declared. Give its card the line: prompts = {"{"}"{ $kind }": PromptKind(){"}"}. A game lists it in prompt_kinds.
    .verb = The prompt { $kind } offers { $word }, which is not declared. Give its card the line: choices = {"{"}"{ $word }": (){"}"}, with a name in the brackets for each word that follows the verb.
    .word = The prompt { $kind } offers { $word }, which is not declared. Add it to the words of the card or of the rules.
    .size = The prompt { $kind } has { $count } choices, and must have from 1 to { $most }.
    .twice = The prompt { $kind } offers a choice twice.
    .out = The prompt { $kind } asks seat { $seat }, which is out.
lab-flaw-hook =
    .misspelt = { $card } has { $name }, which is no hook. Did you mean { $nearest }? If it is a helper, begin its name with _.
lab-flaw-scene =
    .dropped = { $name } does nothing here. Write: yield from { $name }(...)
lab-flaw-leak = { $who ->
        [spectator] a spectator
       *[seat] seat { $who }
    }
    .view = The view's { $field } shows { lab-flaw-leak } a secret that no event has told.
    .asking = Who is asked { $kinds }, or with what choices, tells { lab-flaw-leak } a secret. Ask even one who can only pass.
    .told = The whole table is told the { $field } of { $event }, and a field that defaults to None is a secret. Pass it to confide, or give it no default.
lab-flaw-replay = Luck must come from Pick and Shuffle, and a card must keep nothing in itself.
    .otherwise = Played again from its record, it goes otherwise. { lab-flaw-replay }
    .silent = The table has changed without an event, so a replay shows it wrongly.
    .clone = In turn { $turn }, a clone differs from the game. { lab-flaw-replay }
    .store = In turn { $turn }, the game comes back from the store changed. { lab-flaw-replay }
    .json = In turn { $turn }, an observation comes back from JSON changed. Its fields must hold what their types say.
lab-flaw-words =
    .missing = Add the text { $id } to { $file }
    .untranslated = Add the text { $id } to { $file }, or delete that folder: words in one language are enough.
    .wrong = The text { $id } cannot be said: { $problem }
    .unreadable = The text { $id } cannot be read. It must begin at the left edge, with = after its name, and close every brace that it opens.
