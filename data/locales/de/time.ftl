## The words by which a typed start time is understood: lower case, with commas between.
## Babel supplies the names of days, months and time zones. Write - where a language has none.

time-words =
    .today = heute
    .tomorrow = morgen
    .overmorrow = übermorgen, uebermorgen
    .yesterday = gestern
    .next = nächsten, nächster, nächste, naechsten
    .next-week = nächste woche, nächster woche, naechste woche
    .every = jeden, immer, wöchentlich
    .daily = täglich, jeden tag
    .at = um, ab, von, gegen, punkt, etwa, ca., ca, so gegen, so um, so ab
    .after = -
    .until = bis
    .filler = am, den, dem, der, diesen, dieser, diesem, kommenden, kommender, start, beginn, ortszeit, und
    .ordinal = ., ten
    .year = -
    .oclock = uhr
    .clock-hours = h
    .am = -
    .pm = pm
    .morning = früh, morgens, vormittag, vormittags
    .afternoon = nachmittag, nachmittags, mittag, mittags
    .evening = abend, abends
    .night = nacht, nachts
    .noon = mittag, mittags
    .midnight = mitternacht
    .in = in
    .later = später
    .seconds = s, sek, sekunde, sekunden
    .minutes = m, min, minute, minuten
    .hours = h, std, stunde, stunden
    .days = tag, tage, tagen
    .weeks = woche, wochen
    .months = monat, monate, monaten
    .zone-before = in
    .zone-after = zeit
    .fractions =
        halb=-30, viertel nach=15, viertel vor=-15, dreiviertel=-15, 5 nach=5, 10 nach=10,
        20 nach=20, 5 vor=-5, 10 vor=-10, 20 vor=-20
    .same =
        montags=jeden montag, dienstags=jeden dienstag, mittwochs=jeden mittwoch,
        donnerstags=jeden donnerstag, freitags=jeden freitag, samstags=jeden samstag,
        sonntags=jeden sonntag, sonnabends=jeden samstag, uhr c.t.=uhr 15, uhr c.t=uhr 15,
        uhr s.t.=uhr, uhr s.t=uhr,
        mon=mo, die=di, mit=mi, don=do, fre=fr, sam=sa, son=so, feber=feb, mär=märz, jun=juni,
        jul=juli, in etwa=in, vorm=vormittag, nachm=nachmittag,
        sonnabend=samstag, jänner=januar, maerz=märz, mrz=märz, sep=sept, heute morgen=heute früh,
        montagabend=montag abend, dienstagabend=dienstag abend, mittwochabend=mittwoch abend,
        donnerstagabend=donnerstag abend, freitagabend=freitag abend, samstagabend=samstag abend,
        sonntagabend=sonntag abend, einer halben stunde=30 min, eine halbe stunde=30 min,
        einer viertelstunde=15 min, einer dreiviertelstunde=45 min, anderthalb=1.5, eineinhalb=1.5,
        zweieinhalb=2.5, ein=1, eins=1, eine=1, einer=1, einem=1, zwei=2, drei=3, vier=4, fünf=5,
        sechs=6, sieben=7, acht=8, neun=9, zehn=10, elf=11, zwölf=12, dreizehn=13, vierzehn=14,
        fünfzehn=15, sechzehn=16, siebzehn=17, achtzehn=18, neunzehn=19, zwanzig=20,
        einundzwanzig=21, zweiundzwanzig=22, dreiundzwanzig=23, dreißig=30, vierzig=40,
        fünfundvierzig=45, fünfzig=50, sechzig=60, neunzig=90

tournament-time-place = Ich bin nicht sicher, ob **{ $typed }** eine Zeitzone nennt.
tournament-time-repeats = **{ $typed }** klingt nach einer Serie. Soll sich das Turnier wiederholen?
time-once = Einmal
time-keeps-day = { $typed } (der Tag bleibt, falls einer feststeht)
time-reading = { $date } ({ $zone })
time-not-yet = „{ $typed }“: noch keine Zeit, die ich lesen kann
time-not-possible = „{ $typed }“: nicht innerhalb des nächsten Jahres
