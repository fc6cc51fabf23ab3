/* Learns engine/ai/duel/weights.txt, by playing Durak for two against itself.
 *
 *     cc -Ofast -march=native -o /tmp/selfplay benchmarks/selfplay.c -lm
 *     /tmp/selfplay > engine/ai/duel/weights.txt
 *
 * Both players see both hands but not the stock, and search each bout to its end. A position is
 * then taught what the solver proves of it, or else what the positions after it were worth. An
 * argument sets the number of games. It is in C because it judges some hundred million positions.
 *
 * Cards and hands are the engine's, with clubs always trumps. `list_features` must match
 * engine/ai/duel/network.py, which says what the networks are.
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNITS 32
#define GAMES 200000
#define SCALE 256        /* Weights are written as whole numbers of 1/256. */
#define SOLVER_WORK 2000 /* An ending that takes more is learned from the positions after it. */
#define MEMORY (1 << 20) /* The latest positions, from which each lesson is drawn. */
#define LESSONS 6        /* For each new position. */
#define TRACE 0.7f       /* The share of a target that comes from later bouts. */
#define CERTAIN 30.0f    /* The log odds of a game that is won. */
#define BEYOND 1000.0f   /* More than any odds. */

typedef uint64_t Hand;
#define CLUBS 0x1111111111111ULL
#define count __builtin_popcountll
#define lowest __builtin_ctzll
#define bit(card) (1ULL << (card))
#define rank_mask(card) (15ULL << ((card) & ~3))

/* Between two bouts, before the drawing. The stock is a set, but for its last card. */
typedef struct { Hand leader, other, stock; int last, transfers; } Position;

static uint64_t dice = 1;
static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 31) * 0x9E3779B97F4A7C15ULL;
    x = (x ^ x >> 29) * 0xD6E8FEB86659FD93ULL;
    return x ^ x >> 32;
}
static uint64_t roll(uint64_t sides) { return scramble(dice++) % sides; }
static float chance(float odds) { return 1 / (1 + expf(-odds)); }
static int short_of(Hand hand) { return count(hand) < 6 ? 6 - count(hand) : 0; }

/* ---- The networks ---- */

enum { STOCK, ENDING, TRANSFER_ENDING, NETWORKS };
enum {
    PLAIN_RANK = 0, TRUMP_RANK = PLAIN_RANK + 13 * 16, TRUMP_MATCH = TRUMP_RANK + 2 * 13,
    PLAIN_ORDER = TRUMP_MATCH + 2 * 16, TRUMP_ORDER = PLAIN_ORDER + 64,
    LEADER_SIZE = TRUMP_ORDER + 64, OTHER_SIZE = LEADER_SIZE + 16, STOCK_LEFT = OTHER_SIZE + 16,
    STOCK_CARD = STOCK_LEFT + 25, LAST_CARD = STOCK_CARD + 2 * 13, TRANSFERS = LAST_CARD + 13,
    FEATURES
};
static const struct { const char *name; int first; } GROUPS[] = {
    {"plain-rank", PLAIN_RANK},   {"trump-rank", TRUMP_RANK},   {"trump-match", TRUMP_MATCH},
    {"plain-order", PLAIN_ORDER}, {"trump-order", TRUMP_ORDER}, {"leader-size", LEADER_SIZE},
    {"other-size", OTHER_SIZE},   {"stock-left", STOCK_LEFT},   {"stock-card", STOCK_CARD},
    {"last-card", LAST_CARD},     {"transfers", TRANSFERS},     {NULL, FEATURES}};
typedef float Eight __attribute__((vector_size(32), may_alias));
static _Alignas(64) float weights[NETWORKS][FEATURES][UNITS];
static char taught[NETWORKS][FEATURES];

static int at_most(int most, int number) { return number < most ? number : most; }
static int network_of(Position p) { return p.stock ? STOCK : ENDING + p.transfers; }

static int list_features(Position p, int *list) {
    int n = 0;
    for (int rank = 0; rank < 13; rank++) {
        int own = p.leader >> 4 * rank & 15, other = p.other >> 4 * rank & 15;
        int plain = 4 * count(own & 14) + count(other & 14);
        list[n] = PLAIN_RANK + 16 * rank + plain;
        n += plain > 0;
        list[n] = TRUMP_RANK + 13 * (other & 1) + rank;
        list[n + 1] = TRUMP_MATCH + 16 * (other & 1) + plain;
        n += 2 * ((own | other) & 1);
    }
    for (int suit = 0; suit < 4; suit++) {
        int order = 1;
        for (Hand left = (p.leader | p.other) & CLUBS << suit; left && order < 32;) {
            int top = 63 - __builtin_clzll(left);
            order = 2 * order + (p.leader >> top & 1);
            left ^= bit(top);
        }
        list[n++] = (suit ? PLAIN_ORDER : TRUMP_ORDER) + order;
    }
    list[n++] = LEADER_SIZE + at_most(15, count(p.leader));
    list[n++] = OTHER_SIZE + at_most(15, count(p.other));
    if (!p.stock) return n;
    list[n++] = STOCK_LEFT + at_most(24, count(p.stock) - short_of(p.leader) - short_of(p.other));
    if (count(p.stock) <= 12)
        for (Hand left = p.stock ^ bit(p.last); left; left &= left - 1)
            list[n++] = STOCK_CARD + 13 * !(lowest(left) & 3) + lowest(left) / 4;
    list[n++] = LAST_CARD + p.last / 4;
    if (p.transfers) list[n++] = TRANSFERS;
    return n;
}

static float forward(int network, const int *list, int n, float *restrict sums) {
    float odds = 0;
    Eight total[UNITS / 8] = {0};
    while (n--)
        for (int part = 0; part < UNITS / 8; part++)
            total[part] += ((Eight *)weights[network][list[n]])[part];
    memcpy(sums, total, sizeof total);
    for (int unit = 0; unit < UNITS; unit++) sums[unit] = fmaxf(sums[unit], 0);
    for (int unit = 0; unit < UNITS / 2; unit++) odds += sums[unit] - sums[unit + UNITS / 2];
    return odds;
}

static int is_over(Position p) { return !p.stock && (!p.leader || !p.other); }

/* The log odds that the leader wins. */
static float estimate(Position p) {
    if (is_over(p)) return CERTAIN * (!p.leader - !p.other);
    int list[80];
    float sums[UNITS];
    return forward(network_of(p), list, list_features(p, list), sums);
}

static void teach(Position p, float target, float rate) {
    int list[80], n = list_features(p, list), network = network_of(p);
    float sums[UNITS], step = rate * (target - chance(forward(network, list, n, sums)));
    for (int unit = 0; unit < UNITS; unit++)
        sums[unit] = sums[unit] > 0 ? (unit < UNITS / 2 ? step : -step) : 0;
    while (n--) {
        taught[network][list[n]] = 1;
        for (int unit = 0; unit < UNITS; unit++) weights[network][list[n]][unit] += sums[unit];
    }
}

/* ---- One bout, searched with both hands open ---- */

static int pack[52], top; /* The stock is `pack[top]` and on. */

static Position drawn(Position p) {
    int next = top;
    for (Hand *hand = &p.other; hand; hand = hand == &p.other ? &p.leader : NULL)
        for (; p.stock && count(*hand) < 6; next++) {
            *hand |= bit(pack[next]);
            p.stock ^= bit(pack[next]);
        }
    return p;
}

/* The attacker's log odds, where the bout ends, and whether the attacker leads from there. */
typedef struct { float odds; Position end; int leads; } Line;
typedef struct { Hand attacker, defender, table, ranks, unbeaten; int room; } Bout;
typedef struct { Position start; float (*judge)(Position); } Search;
static long work; /* What the solver has left. */
static float solve(Position p);

/* Whether only the cheapest card is tried, as it is late in a bout unless it is being solved. */
static int is_narrow(const Search *s, Hand table) {
    return s->judge == solve ? work < 0 : count(table) > 2;
}

static Line reversed(Line line) { return (Line){-line.odds, line.end, !line.leads}; }
static Hand cheapest(Hand cards) { return bit(lowest(cards & ~CLUBS ? cards & ~CLUBS : cards)); }

static Line end_bout(const Search *s, Hand leader, Hand other) {
    Position p = s->start;
    p.leader = leader, p.other = other;
    if (p.stock && count(p.stock) <= short_of(leader) + short_of(other)) p = drawn(p);
    return (Line){s->judge(p), p, 1};
}

/* Keeps the better line for the attacker or the defender, and returns once it is good enough. */
#define ATTACKER_TRIES(line) { Line l = line; if (l.odds > best.odds) best = l; \
    if (best.odds >= high) return best; \
    if (best.odds > low) low = best.odds; }
#define DEFENDER_TRIES(line) { Line l = line; if (l.odds < best.odds) best = l; \
    if (best.odds <= low) return best; \
    if (best.odds < high) high = best.odds; }

static Line pile_on(const Search *s, Hand a, Hand d, Hand addable, int room,
                    float low, float high) {
    if (!addable || !room) return end_bout(s, a, d);
    Hand card = cheapest(addable);
    Line best = {.odds = -BEYOND};
    ATTACKER_TRIES(pile_on(s, a ^ card, d | card, addable ^ card, room - 1, low, high))
    Hand dearer = is_narrow(s, ~0ULL) ? 0 : addable ^ card;
    ATTACKER_TRIES(pile_on(s, a, d, dearer, room, low, high))
    return best;
}

static Line defend(const Search *s, Bout b, float low, float high);

static Line attack(const Search *s, Bout b, float low, float high) {
    Line best = {.odds = -BEYOND};
    Hand choice = !b.room ? 0 : b.table ? b.attacker & b.ranks : b.attacker;
    for (Hand card; choice; choice ^= card) {
        card = cheapest(choice);
        Hand rank = rank_mask(lowest(card));
        Bout next = {b.attacker ^ card, b.defender, b.table | card, b.ranks | rank,
                     card, b.room - 1};
        ATTACKER_TRIES(defend(s, next, low, high))
        if (is_narrow(s, b.table)) break;
        /* Leading several cards differs from adding them only if they might be transferred. */
        if (b.table || !s->start.transfers || !(b.defender & rank)) continue;
        for (Hand more; next.room && (more = choice & next.attacker & rank); next.room--) {
            more = cheapest(more);
            next.attacker ^= more, next.table |= more, next.unbeaten |= more;
            Bout longer = next;
            longer.room--;
            ATTACKER_TRIES(defend(s, longer, low, high))
        }
    }
    if (b.table) ATTACKER_TRIES(reversed(end_bout(s, b.defender, b.attacker)))
    return best;
}

static Line defend(const Search *s, Bout b, float low, float high) {
    Line best = {.odds = BEYOND};
    work--;
    if (s->start.transfers && b.unbeaten == b.table && count(b.attacker) > count(b.table))
        for (Hand card, choice = b.defender & b.ranks; choice; choice ^= card) {
            card = cheapest(choice);
            int room = at_most(6, count(b.attacker)) - count(b.table) - 1;
            Bout next = {b.defender ^ card, b.attacker, b.table | card, b.ranks,
                         b.table | card, room};
            DEFENDER_TRIES(reversed(defend(s, next, -high, -low)))
        }
    int led = lowest(b.unbeaten);
    Hand beaters = (CLUBS << (led & 3) & -bit(led + 1)) | (led & 3 ? CLUBS : 0);
    for (Hand card, choice = b.defender & beaters; choice; choice ^= card) {
        card = cheapest(choice);
        Bout next = {b.attacker, b.defender ^ card, b.table | card,
                     b.ranks | rank_mask(lowest(card)), b.unbeaten ^ bit(led), b.room};
        DEFENDER_TRIES((next.unbeaten ? defend : attack)(s, next, low, high))
        if (is_narrow(s, b.table)) break;
    }
    Hand taken = b.defender | b.table;
    DEFENDER_TRIES(pile_on(s, b.attacker, taken, b.attacker & b.ranks, b.room, low, high))
    return best;
}

static Line best_bout(Position p, float (*judge)(Position), float low, float high) {
    Bout bout = {p.leader, p.other, .room = at_most(6, count(p.other))};
    return attack(&(Search){p, judge}, bout, low, high);
}

/* CERTAIN, 0 or -CERTAIN, unless `work` runs out. A position that repeats counts as a draw. */
static struct { uint64_t key; float odds; } solved[1 << 16];
static float solve(Position p) {
    if (is_over(p)) return estimate(p);
    if (work < 0) return CERTAIN;
    uint64_t key = scramble(scramble(p.leader) + 2 * p.other + p.transfers);
    int slot = key % (sizeof solved / sizeof *solved);
    if (solved[slot].key == key) return solved[slot].odds;
    solved[slot].key = key, solved[slot].odds = 0;
    float odds = best_bout(p, solve, -CERTAIN, CERTAIN).odds;
    solved[slot].key = work < 0 ? 0 : key, solved[slot].odds = odds;
    return odds;
}

/* ---- Self-play ---- */

static uint64_t whim;
/* Misjudges on purpose, so that the positions after a bad move are learned too. */
static float misjudge(Position p) {
    return estimate(p) + scramble(scramble(p.leader + whim) + p.other) % 1000 / 300.0f;
}

static Position deal(int size, int transfers) {
    Position p = {.transfers = transfers};
    for (int n = 0; n < size; n++) {
        int other = roll(n + 1);
        pack[n] = pack[other], pack[other] = 52 - size + n;
        p.stock |= bit(52 - size + n);
    }
    int trump = pack[size - 1] & 3;
    for (int n = 0; n < size; n++) pack[n] ^= trump;
    p.last = pack[size - 1];
    return p;
}

static struct { Position position; float target; } memory[MEMORY];
static long remembered;

static void play_and_learn(float rate) {
    enum { LONGEST = 80 };
    struct { Position position; Line best; int strayed; } bouts[LONGEST];
    int sizes[] = {24, 36, 36, 36, 36, 36, 36, 52}, size = sizes[roll(8)], n = 0;
    Position p = deal(size, roll(3) == 0);
    for (; n < LONGEST && !is_over(p); n++) {
        bouts[n].position = p;
        top = size - count(p.stock);
        p = drawn(p);
        top = size - count(p.stock);
        bouts[n].best = best_bout(p, estimate, -BEYOND, BEYOND);
        bouts[n].strayed = roll(5) == 0;
        whim = roll(1 << 30);
        p = (bouts[n].strayed ? best_bout(p, misjudge, -BEYOND, BEYOND) : bouts[n].best).end;
    }
    float target = chance(estimate(p));
    work = SOLVER_WORK;
    while (n-- > 1) {
        Line best = bouts[n].best;
        float later = best.leads ? target : 1 - target, trace = bouts[n].strayed ? 0 : TRACE;
        target = trace * later + (1 - trace) * chance(best.odds);
        p = bouts[n].position;
        if (!p.stock && work >= 0) {
            float exact = solve(p);
            if (work >= 0) target = chance(exact);
        }
        memory[remembered % MEMORY].position = p, memory[remembered++ % MEMORY].target = target;
        for (int lesson = 0; lesson < LESSONS; lesson++) {
            int old = roll(remembered < MEMORY ? remembered : MEMORY);
            teach(memory[old].position, memory[old].target, rate);
        }
    }
}

static void learn(int games) {
    for (int network = 0; network < NETWORKS; network++)
        for (int feature = 0; feature < FEATURES; feature++)
            for (int unit = 0; unit < UNITS; unit++)
                weights[network][feature][unit] = (roll(2001) - 1000.0f) / 20000;
    for (int game = 0; game < games; game++) play_and_learn(0.006f * (games - game) / games);
}

static void write_weights(void) {
    const char *names[] = {"stock", "ending", "transfer-ending"};
    for (int network = 0; network < NETWORKS; network++)
        for (int feature = 0, group = 0; feature < FEATURES; feature++) {
            group += feature == GROUPS[group + 1].first;
            if (!taught[network][feature]) continue;
            printf("%s %s %d", names[network], GROUPS[group].name, feature - GROUPS[group].first);
            for (int unit = 0; unit < UNITS; unit++)
                printf(" %ld", lroundf(SCALE * weights[network][feature][unit]));
            printf("\n");
        }
}

int main(int given, char **words) {
    learn(given > 1 ? atoi(words[1]) : GAMES);
    write_weights();
}
