## The words by which a typed start time is understood: lower case, with commas between.
## Babel supplies the names of days, months and time zones. Write - where a language has none.

time-words =
    .today = today
    .tomorrow = tomorrow
    .overmorrow = day after tomorrow
    .yesterday = yesterday
    .next = next
    .next-week = next week
    .every = every, each, weekly
    .daily = daily, every day, each day
    .at = at, from, by, around, about, @
    .after = after
    .until = to, until, till, til
    .filler = on, the, of, this, coming, in the, starting, start, starts, sharp, local time, server time, and
    .ordinal = st, nd, rd, th
    .year = -
    .oclock = o'clock, oclock
    .clock-hours = h, hrs
    .am = am, a.m., a.m
    .pm = pm, p.m., p.m
    .morning = morning
    .afternoon = afternoon
    .evening = evening
    .night = night
    .noon = noon, midday
    .midnight = midnight
    .in = in, after
    .later = from now, later
    .seconds = s, sec, secs, second, seconds
    .minutes = m, min, mins, minute, minutes
    .hours = h, hr, hrs, hour, hours
    .days = d, day, days
    .weeks = w, wk, week, weeks
    .months = month, months
    .zone-before = in
    .zone-after = time
    .fractions =
        half past=30, half=30, quarter past=15, quarter to=-15, 5 past=5, 10 past=10,
        20 past=20, 25 past=25, 5 to=-5, 10 to=-10, 20 to=-20, 25 to=-25
    .same =
        mondays=every monday, tuesdays=every tuesday, wednesdays=every wednesday,
        thursdays=every thursday, fridays=every friday, saturdays=every saturday,
        sundays=every sunday,
        tmrw=tomorrow, tmr=tomorrow, tmw=tomorrow, tomorow=tomorrow, tommorow=tomorrow,
        tommorrow=tomorrow, tonight=today night, tonite=today night,
        mo=mon, tu=tue, we=wed, fr=fri, sa=sat, su=sun, in about=in, in around=in, tues=tue, weds=wed, thur=thu,
        thurs=thu, sept=sep, half an hour=30 min, half hour=30 min, a half hour=30 min,
        an hour and a half=90 min, a quarter of an hour=15 min, a quarter past=quarter past,
        a quarter to=quarter to, an hour=1 hour, a minute=1 min, a day=1 day, a week=1 week,
        a month=1 month, a fortnight=2 weeks, one=1, two=2, three=3, four=4, five=5, six=6,
        seven=7, eight=8, nine=9, ten=10, eleven=11, twelve=12, thirteen=13, fourteen=14, fifteen=15,
        sixteen=16, seventeen=17, eighteen=18, nineteen=19, twenty=20, thirty=30, forty=40,
        fifty=50, sixty=60, seventy=70, eighty=80, ninety=90, we start=start

tournament-time-place = I am not sure that **{ $typed }** names a time zone.
tournament-time-repeats = **{ $typed }** sounds like a series. Shall it repeat?
time-once = Once
time-keeps-day = { $typed } (keeps the day, if one is set)
time-reading = { $date } ({ $zone })
time-not-yet = “{ $typed }”: not a time that I can read yet
time-not-possible = “{ $typed }”: not within the next year
