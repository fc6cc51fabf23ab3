# Имена игроков, названия игр и карты словами («дама пик») приходят в именительном падеже.
# Поэтому во всех файлах они стоят подлежащим или после двоеточия, а глаголы при них даны
# в настоящем времени, где нет рода.
#
# Термины: game — игра (вид) и партия; stock, reserve — колода; pile — сброс; the sun — солнце;
# capture — забрать; take — взять; bout — заход; rank — достоинство; four of a kind — каре;
# run — ряд; call — объявление; abort — прервать; forfeit — техническое поражение;
# round — тур; check-in — перекличка; play-off — переигровка.

language-name = Русский

rank-2 = 2
    .spoken = двойка
rank-3 = 3
    .spoken = тройка
rank-4 = 4
    .spoken = четвёрка
rank-5 = 5
    .spoken = пятёрка
rank-6 = 6
    .spoken = шестёрка
rank-7 = 7
    .spoken = семёрка
rank-8 = 8
    .spoken = восьмёрка
rank-9 = 9
    .spoken = девятка
rank-T = 10
    .spoken = десятка
rank-J = В
    .spoken = валет
rank-Q = Д
    .spoken = дама
rank-K = К
    .spoken = король
rank-A = Т
    .spoken = туз

suit-C = трефы
suit-D = бубны
suit-H = червы
suit-S = пики

card-spoken = { $rank } { $suit ->
    [C] треф
    [D] бубен
    [H] червей
   *[S] пик
}
card-count = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
