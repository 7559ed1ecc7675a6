#include "ai/review/story.h"

enum {
    GOOD_ACCURACY = 80
};

static const float CLEAR_EDGE = 0.05F; /* Choices that come to less are told as even. */
static const float BEATEN = 0.4F;      /* As a share of the starting chance. */

/* Partners count as one. */
static int team_accuracy(const Review *review, Colour colour) {
    SeatReview team = review->seats[colour];
    Colour partner = position_partner(&review->table->position, colour);
    if (partner != COLOUR_NONE) {
        team.choices += review->seats[partner].choices;
        team.at_stake += review->seats[partner].at_stake;
        team.blamed += review->seats[partner].blamed;
    }
    return review_accuracy(&team);
}

static bool chose_best(const Review *review, Colour hero) {
    int accuracy = team_accuracy(review, hero);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour) &&
            team_accuracy(review, colour) > accuracy) {
            return false;
        }
    }
    return accuracy >= GOOD_ACCURACY;
}

static StoryKind kind_of_win(const Review *review, const Story *story) {
    const SeatReview *winner = &review->seats[story->hero];
    if (winner->start >= FAR_AHEAD) {
        return STORY_AHEAD;
    }
    if (story->choices >= story->dice) {
        return chose_best(review, story->hero) ? STORY_SKILL : STORY_HELPED;
    }
    if (story->choices >= CLEAR_EDGE) {
        return STORY_BOTH;
    }
    return story->choices <= -CLEAR_EDGE ? STORY_DESPITE : STORY_LUCK;
}

static Colour leader_of(const Review *review) {
    Colour leader = 0;
    for (Colour colour = 1; colour < COLOUR_COUNT; colour++) {
        if (review->seats[colour].result > review->seats[leader].result) {
            leader = colour;
        }
    }
    return leader;
}

Story story_of(const Review *review) {
    if (review->total == 0) {
        return (Story){.kind = STORY_EMPTY, .hero = COLOUR_NONE, .partner = COLOUR_NONE};
    }
    Colour hero = leader_of(review);
    const SeatReview *seat = &review->seats[hero];
    Story story = {
        .kind = STORY_OPEN,
        .hero = hero,
        .partner = position_partner(&review->table->position, hero),
        .dice = (float)(seat->luck + seat->others_luck),
        .choices = (float)(seat->others_choices - seat->lost),
        .chance = (float)seat->result,
        .lowest = review->start.of[hero],
    };
    for (size_t index = 0; index < review->total; index++) {
        float chance = review->rolls[index].chances.of[hero];
        story.lowest = chance < story.lowest ? chance : story.lowest;
    }
    if (position_winners(&review->table->position) != 0) {
        story.kind = kind_of_win(review, &story);
        story.comeback = story.lowest < BEATEN * review->start.of[hero];
    }
    return story;
}
