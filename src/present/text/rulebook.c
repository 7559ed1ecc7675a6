/* The rules page. Each paragraph is a message of its own, so any front end can lay it out. */
#include "present/text/rulebook.h"

#include "present/text/narration.h"

#include <stdio.h>

/* What can make a game differ from a paragraph: one bit for each Rule, and one more. */
enum {
    BY_TRIES = 1 << RULE_TRIES,
    BY_ENTER = 1 << RULE_ENTER,
    BY_CLEAR = 1 << RULE_CLEAR,
    BY_CAPTURE = 1 << RULE_CAPTURE,
    BY_HOME = 1 << RULE_HOME,
    BY_START = 1 << RULE_START,
    BY_FINISH = 1 << RULE_FINISH,
    BY_PIECES = 1 << RULE_COUNT,
};

/* A section is an array of these that ends with an empty one. */
typedef struct {
    const char *english;
    unsigned changed_by;
} RuleText;

static const RuleText BOARD[] = {
    {N_("Race your four pieces once around the board and into your home before anyone else does. "
        "And if one is sent back on the way, don't get angry!"),
     0},
    {N_("The board is a cross, with a track of 40 squares around it. Red, blue, green and yellow "
        "sit around it clockwise. Two players usually sit across from each other."),
     0},
    {N_("Your colour has a base in the corner, where your pieces wait, a START square, where they "
        "join the track, and a home of four squares that leads to the middle. From one START to "
        "the next it is ten squares."),
     0},
    {N_("Everyone counts steps from their own START. The base is 0, START is step 1, the last "
        "square of the track is step 40, and home is steps 41 to 44."),
     0},
    {0},
};

static const RuleText GAME[] = {
    {N_("The game is for two to six players, who take turns clockwise."), 0},
    {N_("When all your pieces are in your base, you may try three times for a six."), BY_TRIES},
    {N_("It takes a six to bring a piece out of your base. The piece goes to your START and stops "
        "there: the six is spent."),
     0},
    {N_("After every six you roll again, however many come in a row. With a six you can bring a "
        "piece out or move any piece six squares, and the next roll can go to whichever piece you "
        "like."),
     BY_ENTER | BY_CLEAR | BY_CAPTURE},
    {N_("Move one piece clockwise, just as many squares as the die shows. On the track it hops "
        "over every piece in its way, yours or not."),
     0},
    {N_("If you can move, you have to. If there are several moves, you pick one."),
     BY_ENTER | BY_CLEAR | BY_CAPTURE},
    {N_("Land on someone else's piece and you capture it: back to its base it goes. You may spare "
        "it, as long as you have another move."),
     BY_CAPTURE},
    {N_("For your pieces, another colour's START is a square like any other."), BY_START},
    {N_("Your own START does not protect you. Your piece can be captured there too."), BY_START},
    {N_("While one of your pieces stands on your START, the next one cannot come out."), 0},
    {N_("Past step 40 your piece turns into your home, and there nobody can touch it. On step 40 "
        "it is not safe yet."),
     0},
    {N_("The number has to fit. If it would take a piece beyond the last square of home, that "
        "piece stays where it is."),
     0},
    {N_("The wall: in your home, a piece cannot jump over another or stand on the same square, not "
        "even as it comes in from the track. It can move further in, to make room."),
     BY_HOME},
    {N_("Get all four of your pieces home first, and you win!"), BY_FINISH | BY_PIECES},
    {0},
};

static const RuleText DECISIONS[] = {
    {N_("Are the three tries only for the beginning? No, you get them every time all your pieces "
        "are in your base. Once a piece is in your home, you get one try."),
     BY_TRIES},
    {N_("Can two of my pieces share a square? No, never."), 0},
    {N_("What if I cannot play my six? You roll again all the same."), 0},
    {N_("What if someone is on my START when I come out? You capture that piece."), 0},
    {N_("Can I add a six and the next roll together? No. Play the six first, then roll and play "
        "again, with the same piece or another."),
     0},
    {N_("Do I roll again if I win with a six? No, you are done."), 0},
    {N_("Who goes first? Everyone rolls once, and the highest number starts. If several share it, "
        "they roll again."),
     0},
    {0},
};

static const char *const FEWER_PIECES =
    N_("Fewer pieces: play with one, two or three each. Your home then has just as many squares as "
       "you have pieces.");
static const char *const HEAD_START =
    N_("Head start: everyone begins with one piece already on their START.");

typedef struct {
    Language language;
    unsigned changes;
    ParagraphVisitor *visit;
    void *context;
} RulebookWriter;

static void add(const RulebookWriter *page, ParagraphKind kind, const char *label,
                const char *body) {
    Paragraph paragraph = {.kind = kind, .body = text_of(body)};
    snprintf(paragraph.label, sizeof paragraph.label, "%.*s", (int)sizeof paragraph.label - 1,
             label);
    page->visit(page->context, &paragraph);
}

static void add_heading(const RulebookWriter *page, const char *english) {
    add(page, PARAGRAPH_HEADING, "", tr(page->language, english));
}

static void add_text(const RulebookWriter *page, const char *english) {
    add(page, PARAGRAPH_TEXT, "", tr(page->language, english));
}

static void add_item(const RulebookWriter *page, const char *body) {
    add(page, PARAGRAPH_ITEM, "-", body);
}

static Text passage_text(const RulebookWriter *page, const RuleText *passage) {
    Text body = text_of(tr(page->language, passage->english));
    if ((passage->changed_by & page->changes) != 0) {
        text_append(&body, " ",
                    tr(page->language, "(Changed in this game: see the top of the page.)"));
    }
    return body;
}

static void add_traditional_game(const RulebookWriter *page) {
    add_heading(page, N_("The board"));
    for (const RuleText *passage = BOARD; passage->english; passage++) {
        add_text(page, passage->english);
    }
    add_heading(page, N_("How to play"));
    for (size_t i = 0; GAME[i].english; i++) {
        add(page, PARAGRAPH_ITEM, text_format("%zu.", i + 1).text,
            passage_text(page, &GAME[i]).text);
    }
    add_heading(page, N_("Questions that come up"));
    for (const RuleText *passage = DECISIONS; passage->english; passage++) {
        add_item(page, passage_text(page, passage).text);
    }
}

static void add_more_players(const RulebookWriter *page) {
    Language language = page->language;
    add_heading(page, N_("Five or six players, and teams"));
    for (Rule rule = HOUSE_RULE_COUNT; rule < RULE_COUNT; rule++) {
        Text item =
            text_format("%s (%s=%s). %s", rulebook_choice(language, rule, 1).text, rule_key(rule),
                        rule_value_word(rule, 1), rulebook_value_meaning(language, rule, 1));
        add_item(page, item.text);
    }
}

static void add_house_rules(const RulebookWriter *page) {
    Language language = page->language;
    add_heading(page, N_("House rules"));
    add_text(page, N_("Every family plays a little differently, so you can change these seven "
                      "rules before a game. The first choice of each is the traditional one. The "
                      "words in brackets are for --rules and for saved games."));
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        add(page, PARAGRAPH_TEXT, "", text_format("%s:", rulebook_rule_name(language, rule)).text);
        for (int value = 0; value < rule_value_count(rule); value++) {
            Text item = text_format("%s (%s=%s). %s", rulebook_value_name(language, rule, value),
                                    rule_key(rule), rule_value_word(rule, value),
                                    rulebook_value_meaning(language, rule, value));
            add_item(page, item.text);
        }
    }
    add_text(page, N_("When several things are a must, coming out goes first, then clearing START, "
                      "then capturing. A must that you cannot obey is skipped."));
}

static unsigned changes_of(const Rules *rules, const Position *start) {
    unsigned changes = start && start->pieces != MAX_PIECES ? BY_PIECES : 0;
    for (Rule rule = 0; rules && rule < RULE_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            changes |= 1U << rule;
        }
    }
    return changes;
}

const char *rulebook_handicap(Language language, Handicap handicap) {
    static const char *const KINDS[HANDICAP_COUNT] = {
        [HANDICAP_NONE] = N_("No handicap"),
        [HANDICAP_OUT] = N_("A piece already out"),
        [HANDICAP_HOME] = N_("A piece out, and one home"),
        [HANDICAP_TWO_HOME] = N_("A piece out, and two home"),
    };
    return tr(language, KINDS[handicap]);
}

Text rulebook_handicaps(Language language, const Handicaps *handicaps) {
    Text all = text_of("");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (handicaps->of[colour] != HANDICAP_NONE) {
            Text one = SAY(language, "Handicap for {name}: {kind}.", "name",
                           narrate_colour(language, colour), "kind",
                           rulebook_handicap(language, handicaps->of[colour]));
            text_append(&all, " ", one.text);
        }
    }
    return all;
}

static void add_opening(RulebookWriter *page, const Position *start) {
    bool head_start = false;
    Handicaps handicaps;
    handicaps_recognise(start, &head_start, &handicaps);
    if (head_start) {
        add_item(page, tr(page->language, HEAD_START));
    }
    if (!handicaps_are_none(&handicaps)) {
        add_item(page, rulebook_handicaps(page->language, &handicaps).text);
    }
}

void rulebook_in_force(Language language, const Rules *rules, const Position *start,
                       ParagraphVisitor *visit, void *context) {
    RulebookWriter page = {language, 0, visit, context};
    add_heading(&page, N_("In this game"));
    if (rules == NULL || rules_are_default(rules)) {
        add_item(&page, tr(language, "The traditional rules, with no house rules."));
    }
    for (Rule rule = 0; rules && rule < RULE_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            Text item = rulebook_choice(language, rule, rules->value[rule]);
            text_append(&item, ". ", rulebook_value_meaning(language, rule, rules->value[rule]));
            add_item(&page, item.text);
        }
    }
    if (start && start->pieces != MAX_PIECES) {
        Text item =
            tr_count(language, "Everyone has {count} piece, and a home of one square.",
                     "Everyone has {count} pieces, and a home of as many squares.", start->pieces);
        add_item(&page, item.text);
    }
    if (start) {
        add_opening(&page, start);
    }
}

void rulebook_page(Language language, const Rules *rules, const Position *start,
                   ParagraphVisitor *visit, void *context) {
    if (rules || start) {
        rulebook_in_force(language, rules, start, visit, context);
    }
    RulebookWriter page = {language, changes_of(rules, start), visit, context};
    add_traditional_game(&page);
    add_house_rules(&page);
    add_more_players(&page);
    add_heading(&page, N_("A shorter game"));
    add_item(&page, tr(language, FEWER_PIECES));
    add_item(&page, tr(language, HEAD_START));
}
