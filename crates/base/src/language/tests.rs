use super::*;
use crate::{Control, Error, say, schedule, text};

fn russian() -> Language {
    "ru".parse().unwrap()
}

#[test]
fn a_header_picks_the_best_language_that_there_is() {
    for (header, tag) in [
        ("ru-RU,ru;q=0.9,en-US;q=0.8,en;q=0.7", "ru"),
        ("en-GB, ru", "en"),
        ("tlh, en;q=0.2, RU; q=0.5", "ru"),
        ("ru;q=0", "en"),
        ("rue, *", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::preferred(header).tag(), tag, "{header}");
    }
    assert_eq!("ru_RU.UTF-8".parse(), Ok(russian()));
    assert_eq!("tlh".parse::<Language>().unwrap_err().code(), "bad_language");
}

#[test]
fn an_error_keeps_the_language_that_it_was_made_in() {
    let make = || Error::invalid("x", say!("language-unknown", tag = text::quote("{ $a }")));
    let (english, russian) = (make(), {
        let _speaking = russian().speak();
        make()
    });
    assert_eq!(english.reason(), "There is no language “{ $a }”.");
    assert_eq!(russian.reason(), "Языка «{ $a }» нет.");
    assert_eq!(Language::current(), Language::ENGLISH);
}

#[test]
fn numbers_are_exact_and_select_plurals() {
    let all = || [1, 3, 11, 21, 1002, u64::MAX].map(|n| say!("count-moves", n = grouped(n)));
    let english = "1 move|3 moves|11 moves|21 moves|1,002 moves|18,446,744,073,709,551,615 moves";
    assert_eq!(all().map(String::from).join("|"), english);
    assert_eq!(say!("count-moves", n = 1002).to_string(), "1002 moves");
    assert_eq!(say!("count-moves", n = -7).to_string(), "-7 moves");
    let turned = say!("cube-slip-turned", face = 'U', quarters = 2);
    assert_eq!(turned.to_string(), "the top face was entered upside down");
    let _speaking = russian().speak();
    let russian = "1 ход|3 хода|11 ходов|21 ход|1 002 хода|18 446 744 073 709 551 615 ходов";
    assert_eq!(all().map(String::from).join("|").replace('\u{a0}', " "), russian);
}

#[test]
fn commands_at_once_pass_their_own_languages_to_their_threads() {
    std::thread::scope(|scope| {
        for language in Language::all() {
            scope.spawn(move || {
                let control = Control::new().with_threads(3).with_language(language);
                let _speaking = control.speak();
                let spoken = schedule::in_order(9, &control, |queue| {
                    while queue.take(1).is_some() {}
                    Language::current()
                });
                assert_eq!(spoken, [language; 3]);
                assert_eq!(control.parallel(|| rayon::broadcast(|_| Language::current())), spoken);
            });
        }
    });
}
