use super::*;

fn reads(deck: Deck, cases: &[(&str, &[&str])]) {
    for (written, spellings) in cases {
        for typed in *spellings {
            let read = deck.read_move(typed).map(|read| read.to_string());
            assert_eq!(read.as_deref(), Ok(*written), "{typed}");
        }
    }
}

#[test]
fn french_suited_cards_are_read_in_every_spelling() {
    reads(
        Deck::French52,
        &[
            ("pass", &["pass", "PASSE", "paso", " p "]),
            ("7 7", &["7 7", "7,7", "7-7", "7+7", "77", "2x7", "2 × 7", "two 7s", "deux 7"]),
            ("7 7", &["deux sept", "2 sept", "dos sietes", "a pair of 7s", "paire de 7", "seven seven"]),
            ("K K", &["2 rois", "two kings", "2 reyes", "kk", "RR", "2xK", "king and king"]),
            ("9", &["a nine"]),
            ("K 2", &["a king and a two"]),
            ("9 9", &["double 9", "doble 9"]),
            ("K K K", &["KKK", "triple K", "trois rois", "brelan de rois"]),
            ("10 10", &["1010", "TT", "10 t"]),
            ("7♥ 7♠", &["7♥7♠", "7h 7s", "7H7E", "7♥️ 7♠️", "7❤️,7♤", "7 ♡ 7 of spades"]),
            ("Q♥", &["dame de coeur", "Dame de Cœur", "dame à cœur", "queen of hearts", "Dh", "reina de corazones"]),
            ("Q Q", &["DD", "cc", "dd", "Q D"]),
            ("A", &["A", "1", "As", "AS", "ace", "un as"]),
            ("A A", &["deux as", "paire d'as", "dos ases", "1 1", "aa"]),
            ("J", &["j", "V", "S", "valet", "a jack"]),
            ("2 K", &["2 K", "2 roi", "2, rois"]),
            ("K♠", &["roi d’épées", "Ks"]),
        ],
    );
}

#[test]
fn spanish_cards_are_read_as_printed() {
    reads(
        Deck::Spanish40,
        &[
            ("J", &["10", "sota", "T"]),
            ("Q", &["11", "caballo"]),
            ("K K", &["1212", "12 12", "dos reyes"]),
            ("A♥", &["Ao", "Ah", "A♥", "1o", "as d'or", "as de oros", "golden ace"]),
            ("A♥", &["el as de oros", "l’as d’or", "the golden ace"]),
            ("Q", &["el caballo", "el 11", "once"]),
            ("Q Q", &["los dos caballos", "the pair of knights"]),
            ("6 2", &["6 comodín", "el seis y un comodín"]),
            ("A", &["A", "as", "1"]),
            ("2=K", &["2=K", "2 = rey", "2=12"]),
            ("2 2=7", &["2 2 = 7", "22=7", "2=7 2=7"]),
            ("K K 2", &["KK2", "2 reyes y un 2"]),
        ],
    );
}

#[test]
fn what_could_mean_two_things_is_refused() {
    for (typed, kind) in [
        ("Dd", NotationErrorKind::PairOrSuit),
        ("7 Cc", NotationErrorKind::PairOrSuit),
        ("11", NotationErrorKind::AcesOrFigure),
        ("12", NotationErrorKind::AcesOrFigure),
        ("7p", NotationErrorKind::FrenchSuit),
        ("7K", NotationErrorKind::FrenchSuit),
        ("7t7p", NotationErrorKind::FrenchSuit),
        ("2 as", NotationErrorKind::CountOrCard),
        ("les rois", NotationErrorKind::Uncounted),
        ("the 7s", NotationErrorKind::Uncounted),
        ("les 7", NotationErrorKind::Uncounted),
        ("doce", NotationErrorKind::Unknown),
        ("once", NotationErrorKind::Unknown),
        ("2=", NotationErrorKind::Declaration),
        ("2=K 2=Q", NotationErrorKind::Declaration),
        ("99x7", NotationErrorKind::TooMany),
        ("13", NotationErrorKind::Unknown),
        ("joker", NotationErrorKind::Unknown),
        ("Sara", NotationErrorKind::Unknown),
        (" , ", NotationErrorKind::Empty),
    ] {
        assert_eq!(Deck::French52.read_move(typed).map_err(|e| e.kind), Err(kind), "{typed}");
    }
    for one_card in ["a wild 2", "un 2 comodín"] {
        assert_eq!(Deck::Spanish40.read_move(one_card).unwrap_err().kind, NotationErrorKind::Unknown);
    }
    assert_eq!(Deck::Spanish40.read_move("111").unwrap_err().kind, NotationErrorKind::AcesOrFigure);
}

#[test]
fn only_the_letter_c_is_a_doubtful_club() {
    let doubtful = |text| names_clubs_by_letter(text, &Deck::French52.read_cards(text).unwrap());
    assert!(doubtful("7c"));
    assert!(!doubtful("7♣") && !doubtful("jack of clubs") && !doubtful("cc"));
}
