command-checkup = checkup
    .description = Try everything that play relies on in this channel, and report what fails

checkup-title = Checkup, { $step } of { $steps }
checkup-question = Does the picture show **{ $card }**?
checkup-next =
    .answer = Next, your tap replaces it.
    .click = Next, the picture should stay as it is.
    .kept = Next, I send a message here, a DM to you and a thread, and remove them again.
    .token = Next, a form opens. Just submit it.
    .later = The form came back. Two taps to go.
    .plain = Last, I send Discord a wrong answer on purpose. If your app says that the tap failed, the report is above.
checkup-button =
    .seen = Yes
    .unseen = No
    .report = Skip the rest
    .on = Go on
checkup-working = Trying a message, a DM and a thread…
checkup-passing = A test by `/checkup`. It goes in a moment.
checkup-thread = Kozyr checkup
checkup-form = Checkup
    .label = Submit this as it is
refusal-checkup-over = That checkup has expired. Run `/checkup` again.

checkup-verdict =
    .passed = Everything works
    .partly = Everything that was tried works
    .failed = { $count ->
        [one] { $count } check failed
       *[other] { $count } checks failed
    }
checkup-check =
    .permissions = Permissions
    .answer = Picture: answer
    .click = Picture: click
    .token = Picture: token
    .message = Message, edit
    .dm = DM
    .dm-edit = DM edit
    .thread = Thread
    .form = Form
    .tidy = Cleaning up
    .kept = Picture: kept
    .follow-up = Follow-up
    .note = Plain message
    .member = Member
    .later = Late answer
    .plain = Plain answer
    .refused = Refused answer
checkup-refused =
    .again = Can be sent again
    .used-up = Uses the tap up
checkup-not-tried = not tried
checkup-unseen = Sent, but not seen
checkup-no-answer = No answer came back
checkup-advice =
    .permissions = Give my role what is missing under Edit Channel → Permissions. If nothing is, look at AutoMod’s rules.
    .dms = Allow direct messages in this server’s Privacy Settings. Players who don’t can still play with **My hand**.
    .picture = Check that your app shows images, and try another device. Whoever runs the bot can set `KOZYR_PICTURES=false` meanwhile.
    .form = If no form opened, update your Discord app.
    .network = Discord was slow or out of reach. Try again; if it stays so, whoever runs the bot should check its network and `kozyr status`.
    .thread-wait = Discord is holding back new threads. Tables use the channel meanwhile. Try again in five minutes.
    .tidy = Delete the test messages and the thread by hand.
    .archived = The test thread is archived. Only someone with Manage Threads can delete it.
    .report = Discord refused something that it should take. Please report this as a bug.
checkup-paste = The block names nobody, so you can paste it into a bug report.
