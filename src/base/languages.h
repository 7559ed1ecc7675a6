/* The languages. Each is a row here and a folder of po/; nothing else names one.
 *
 * A row's first line is also read by the build, for the page:
 *   the name after LANGUAGE_; the code, for --lang and the settings; the tag, for lang="…";
 *   the name on the page's button; the tags of the browsers that get it.
 * Then comes the plural form for a count `n`, as in its catalogue's Plural-Forms. The forms go in
 * the order zero, one, two, few, many, other. The rest is a LanguageRow of present/text/language.h.
 */
#pragma once

// clang-format off
#define LANGUAGES(ROW) \
    ROW(ENGLISH, "en", "en", "English", "en", \
        n != 1, \
        .name = "English", .locales = "en", .decimal_point = '.', .thousands = ",", \
        .colour_letters = {"R", "B", "G", "Y", "P", "K"}, .hint_key = "H") \
    ROW(SERBIAN_LATIN, "sr", "sr-Latn", "Srpski", "sr hr bs cnr sh", \
        SERBIAN_PLURAL(n), .catalogue = "sr-Latn.mo", \
        .name = "Srpski (latinica)", .locales = "sr@latin hr bs", .decimal_point = ',', \
        .thousands = ".", .colour_letters = {"C", "P", "Z", "Ž", "L", "N"}, .hint_key = "S") \
    ROW(SERBIAN_CYRILLIC, "sr-Cyrl", "sr-Cyrl", "Српски", "sr-Cyrl hr-Cyrl bs-Cyrl cnr-Cyrl sh-Cyrl", \
        SERBIAN_PLURAL(n), .catalogue = "sr.mo", \
        .name = "Српски (ћирилица)", .locales = "sr", .decimal_point = ',', \
        .thousands = ".", .colour_letters = {"Ц", "П", "З", "Ж", "Љ", "Н"}, .hint_key = "S") \
    ROW(GERMAN, "de", "de", "Deutsch", "de", \
        n != 1, .catalogue = "de.mo", \
        .name = "Deutsch", .locales = "de", .decimal_point = ',', .thousands = ".", \
        .colour_letters = {"R", "B", "G", "Y", "L", "S"}, .hint_key = "H")
// clang-format on

/* 1 figurica, 2 figurice, 5 figurica; 11 to 14 go with 5. */
#define SERBIAN_PLURAL(n) ((n) % 100 / 10 == 1 || (n) % 10 == 0 || (n) % 10 > 4 ? 2 : (n) % 10 > 1)
