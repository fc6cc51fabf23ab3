refusal-plan-table-size = При таких правилах мест за столом в этой игре — от { $low } до { $high }.
refusal-plan-table-size-fixed = В этой игре мест за столом всегда { $low }, так что размер стола указывать не нужно.
refusal-plan-rounds = В швейцарке может быть от 1 до { $most ->
    [one] { $most } тура
    [few] { $most } туров
   *[many] { $most } туров
}.
refusal-plan-rounds-swiss-only = Число туров выбирают только в швейцарке. В других форматах оно зависит от числа игроков.
refusal-plan-games = В матче может быть от 1 до { $most ->
    [one] { $most } партии
    [few] { $most } партий
   *[many] { $most } партий
}.
refusal-plan-too-few = Для этого турнира нужно не меньше { $least ->
    [one] { $least } игрока
    [few] { $least } игроков
   *[many] { $least } игроков
}.
refusal-plan-too-many = Турнир вмещает не больше { $most ->
    [one] { $most } игрока
    [few] { $most } игроков
   *[many] { $most } игроков
}.
refusal-plan-league-too-many = Круговой турнир вмещает не больше { $most ->
    [one] { $most } игрока
    [few] { $most } игроков
   *[many] { $most } игроков
}. Если нужно больше, выберите швейцарку.
refusal-entry-twice = Вы уже участвуете в этом турнире.
refusal-entry-disqualified = Вас дисквалифицировали, поэтому снова записаться на этот турнир нельзя.
refusal-entry-swiss-only = Турнир уже начался, а опоздавших принимают только в швейцарке и на арене.
refusal-entry-too-late = Записываться поздно: новых туров уже не будет.
refusal-entry-unknown = Этот игрок не участвует в турнире.
refusal-correction-no-game = У этой партии нет результата, так что исправлять нечего.
refusal-correction-too-late = Этот результат уже не изменить: начался следующий тур.
refusal-correction-impossible = Так эта партия закончиться не может. Побед должно быть: { $winners }, поражений: { $losers }. Для ничьей поставьте победу всем.
refusal-correction-no-winner = Не бывает проигравших без победителя. Для ничьей поставьте победу всем.
refusal-correction-next-round-scored = Это изменило бы состав текущего тура, а в нём уже есть результат. Поэтому исправить нельзя.

## Дополнительные показатели: чем больше, тем лучше. `.short` — заголовок столбца, до 6 знаков.

tie-break-opponents = Соперники
    .short = Соп.
    .explained = Среднее число очков у тех, с кем вы играли.
tie-break-head-to-head = Личные встречи
    .short = Личн.
    .explained = Ваши победы над теми, у кого столько же очков, минус поражения от них.
tie-break-wins = Победы
    .short = Побед
    .explained = Партии, в которых вы кого-то обыграли, а вас — никто.
