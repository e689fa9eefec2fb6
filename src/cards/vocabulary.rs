//! The words for cards in English, French and Spanish, in folded form.

use super::{Rank, Suit};

/// Whether a rank word names one card or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Number {
    Singular,
    Plural,
    /// French numerals, which take no plural ending.
    Either,
}

pub(super) fn rank_word(word: &str) -> Option<(Rank, Number)> {
    use Number::*;
    use Rank::*;
    Some(match word {
        "two" | "dos" => (Two, Singular),
        "twos" | "doses" => (Two, Plural),
        "deux" => (Two, Either),
        "three" | "tres" => (Three, Singular),
        "threes" | "treses" => (Three, Plural),
        "trois" => (Three, Either),
        "four" | "cuatro" => (Four, Singular),
        "fours" | "cuatros" => (Four, Plural),
        "quatre" => (Four, Either),
        "five" | "cinco" => (Five, Singular),
        "fives" | "cincos" => (Five, Plural),
        "cinq" => (Five, Either),
        "seis" => (Six, Singular),
        "sixes" | "seises" => (Six, Plural),
        "six" => (Six, Either),
        "seven" | "siete" => (Seven, Singular),
        "sevens" | "sietes" => (Seven, Plural),
        "sept" => (Seven, Either),
        "eight" | "ocho" => (Eight, Singular),
        "eights" | "ochos" => (Eight, Plural),
        "huit" => (Eight, Either),
        "nine" | "nueve" => (Nine, Singular),
        "nines" | "nueves" => (Nine, Plural),
        "neuf" => (Nine, Either),
        "ten" | "diez" => (Ten, Singular),
        "tens" | "dieces" => (Ten, Plural),
        "dix" => (Ten, Either),
        "jack" | "knave" | "valet" | "sota" | "jota" => (Jack, Singular),
        "jacks" | "knaves" | "valets" | "sotas" | "jotas" => (Jack, Plural),
        "queen" | "dame" | "reine" | "dama" | "reina" => (Queen, Singular),
        "queens" | "dames" | "reines" | "damas" | "reinas" => (Queen, Plural),
        "knight" | "cavalier" | "caballo" => (Queen, Singular),
        "knights" | "cavaliers" | "caballos" => (Queen, Plural),
        "king" | "roi" | "rey" => (King, Singular),
        "kings" | "rois" | "reyes" => (King, Plural),
        "ace" => (Ace, Singular),
        "aces" | "ases" => (Ace, Plural),
        "as" => (Ace, Either),
        "joker" | "jk" => (Joker, Singular),
        "jokers" => (Joker, Plural),
        _ => return None,
    })
}

/// Whether a word names several cards of a rank without saying how many: "kings", "7s".
pub(crate) fn is_plural(word: &str) -> bool {
    let is_symbol = |stem: &str| stem.parse::<u8>().is_ok() || matches!(stem, "j" | "q" | "k");
    matches!(rank_word(word), Some((_, Number::Plural))) || word.strip_suffix('s').is_some_and(is_symbol)
}

pub(super) fn rank_letter(letter: char) -> Option<Rank> {
    use Rank::*;
    Some(match letter {
        '2' => Two,
        '3' => Three,
        '4' => Four,
        '5' => Five,
        '6' => Six,
        '7' => Seven,
        '8' => Eight,
        '9' => Nine,
        't' => Ten,
        'j' | 'v' | 's' => Jack,
        'q' | 'd' | 'c' => Queen,
        'k' | 'r' => King,
        'a' | '1' => Ace,
        '🃏' => Joker,
        _ => return None,
    })
}

pub(super) fn suit_word(word: &str) -> Option<Suit> {
    Some(match word {
        "heart" | "hearts" | "coeur" | "coeurs" | "corazon" | "corazones" => Suit::Hearts,
        "coin" | "coins" | "gold" | "denier" | "deniers" | "oro" | "oros" => Suit::Hearts,
        "d'or" | "dore" | "dorado" => Suit::Hearts,
        "club" | "clubs" | "trefle" | "trefles" | "trebol" | "treboles" => Suit::Clubs,
        "cup" | "cups" | "coupe" | "coupes" | "copa" | "copas" => Suit::Clubs,
        "spade" | "spades" | "pique" | "piques" | "pica" | "picas" => Suit::Spades,
        "sword" | "swords" | "epee" | "epees" | "espada" | "espadas" => Suit::Spades,
        "diamond" | "diamonds" | "carreau" | "carreaux" | "diamante" | "diamantes" => Suit::Diamonds,
        "baton" | "batons" | "basto" | "bastos" => Suit::Diamonds,
        _ => return word.strip_prefix("d'").and_then(suit_word),
    })
}

pub(super) fn suit_letter(letter: char) -> Option<Suit> {
    Some(match letter {
        'h' | 'o' | '♥' | '♡' | '❤' => Suit::Hearts,
        'c' | '♣' | '♧' => Suit::Clubs,
        's' | 'e' | '♠' | '♤' => Suit::Spades,
        'd' | 'b' | '♦' | '♢' => Suit::Diamonds,
        _ => return None,
    })
}

/// A word that can only be a count, such as "pair".
pub(super) fn group_word(word: &str) -> Option<usize> {
    Some(match word {
        "one" | "an" | "un" | "une" | "una" | "uno" => 1,
        "pair" | "paire" | "par" | "pareja" | "double" | "doble" => 2,
        "brelan" | "trio" | "triple" => 3,
        "carre" | "poquer" | "quadruple" => 4,
        _ => return None,
    })
}

/// The number that a rank stands for when it is used as a count.
pub(super) fn as_count(rank: Rank) -> Option<usize> {
    rank.symbol().parse().ok()
}

/// A rank after which `a` is the English article, and no ace.
pub(super) fn takes_a(word: &str) -> bool {
    matches!(word, "two" | "three" | "four" | "five" | "six" | "seven" | "nine" | "ten")
        || matches!(word, "jack" | "queen" | "knight" | "king")
}

pub(super) fn is_of(word: &str) -> bool {
    matches!(word, "of" | "de")
}

/// What a word stands for among Spanish cards alone, where 11 and 12 are printed.
pub(super) fn spanish_card_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "eleven" | "onze" | "once" => "11",
        "twelve" | "douze" | "doce" => "12",
        _ => return None,
    })
}

pub(super) fn is_article(word: &str) -> bool {
    matches!(word, "the" | "le" | "la" | "les" | "el" | "los" | "las")
}

/// Not the Spanish "sale", which also means "leads".
pub(super) fn is_out(word: &str) -> bool {
    matches!(word, "out" | "sort" | "sorti" | "sortie" | "fini" | "fuera" | "termina")
}

pub(super) fn is_pass(word: &str) -> bool {
    matches!(word, "pass" | "passe" | "paso" | "p" | "passes" | "pasa" | "passer" | "pasar")
}

pub(super) fn is_missing_a_turn(phrase: &str) -> bool {
    matches!(phrase, "miss this turn" | "perdre son tour" | "perdre ton tour" | "perder el turno")
}

pub(super) fn is_playing(word: &str) -> bool {
    matches!(word, "play" | "plays" | "jouer" | "joue" | "echar" | "echa" | "jugar" | "juega")
}

pub(super) fn is_typing(word: &str) -> bool {
    matches!(word, "type" | "tape" | "escribe")
}

pub(super) fn is_using(word: &str) -> bool {
    matches!(word, "using" | "with" | "avec" | "con")
}

pub(super) fn is_wild(word: &str) -> bool {
    word == "wild" || is_joker(word) || is_comodin(word)
}

pub(super) fn is_joker(word: &str) -> bool {
    matches!(rank_word(word), Some((Rank::Joker, _)))
}

pub(super) fn is_comodin(word: &str) -> bool {
    matches!(word, "comodin" | "comodines")
}

pub(super) fn is_two(word: &str) -> bool {
    matches!(word, "2" | "2s") || matches!(rank_word(word), Some((Rank::Two, _)))
}

pub(super) fn is_run(word: &str) -> bool {
    matches!(word, "run" | "straight" | "sequence" | "suite" | "escalera")
}

/// A count above ten, which only two packs or wilds can reach.
pub(super) fn large_number(word: &str) -> Option<usize> {
    Some(match word {
        "eleven" | "onze" | "once" => 11,
        "twelve" | "douze" | "doce" => 12,
        "thirteen" | "treize" | "trece" => 13,
        "fourteen" | "quatorze" | "catorce" => 14,
        "fifteen" | "quinze" | "quince" => 15,
        "sixteen" | "seize" | "dieciseis" => 16,
        "seventeen" | "dix-sept" | "diecisiete" => 17,
        "eighteen" | "dix-huit" | "dieciocho" => 18,
        "nineteen" | "dix-neuf" | "diecinueve" => 19,
        "twenty" | "vingt" | "veinte" => 20,
        _ => return None,
    })
}

pub(super) fn is_standing_for(word: &str) -> bool {
    matches!(word, "as" | "comme" | "como")
}
