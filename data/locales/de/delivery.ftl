## Commands and clicks that are turned away at the door

refusal-restarting = Ich starte gerade neu. Versuch es gleich noch mal: Die Spiele sind gespeichert, und die Uhren stehen still.
refusal-no-bot-user = Auf diesem Server sind nur meine Befehle installiert, deshalb kann ich hier kein Spiel leiten. Wer „Server verwalten“ darf, kann mich mit diesem Link hinzufügen: <{ $invite }>
refusal-allowance-spent = Du hast mich in kurzer Zeit viel posten lassen. Versuche es { $time } wieder.
