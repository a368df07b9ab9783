//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Entry;

use super::catalogue::{filled, look_up_in, name_of};
use super::decimal::Decimal;
use super::language::Language;

type Slots = BTreeSet<String>;

fn sources_under(folder: &Path) -> Vec<String> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources.extend(sources_under(&path));
        } else if !path.ends_with("words/catalogue.rs") && !path.ends_with("words/tests.rs") {
            sources.push(fs::read_to_string(path).unwrap());
        }
    }
    sources
}

/// The names before each `=` in the arguments at the start of `code`, which follows an opening bracket.
fn slots_of_call(code: &str) -> Slots {
    let mut outermost = String::new();
    let mut depth = 0;
    for character in code.chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(character),
            _ => {}
        }
    }
    let arguments = outermost.split(',').filter_map(|argument| argument.split_once(" ="));
    arguments.map(|(name, _)| name.trim().to_owned()).collect()
}

/// Each key that the code says, with the slots that it fills there.
fn uses() -> BTreeSet<(String, Slots)> {
    let mut uses = BTreeSet::new();
    for source in sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for call in source.split("say!(").skip(1) {
            let key = call.split('"').nth(1).unwrap();
            uses.insert((key.to_owned(), slots_of_call(call)));
        }
    }
    uses
}

/// Each key of the catalogue, with the slots that its entry has.
fn entries(language: Language) -> BTreeMap<String, Slots> {
    let mut entries = BTreeMap::new();
    for (file, source) in language.sources() {
        let resource = fluent_syntax::parser::parse_runtime(source)
            .unwrap_or_else(|(_, errors)| panic!("{} {file}: {errors:?}", language.tag()));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let key = message.id.name.to_owned();
            let written = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            let names = written.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            assert!(key.starts_with(&format!("{file}-")), "{key} is in the wrong file");
            assert_eq!(entries.insert(key.clone(), names.map(String::from).collect()), None, "{key} is there twice");
        }
    }
    entries
}

#[test]
fn no_key_is_missing_or_unused_and_every_slot_is_filled() {
    let mut uses = uses();
    // These are looked up in any language, and not only in the one that is spoken.
    uses.extend([("game-language".into(), Slots::new())]);
    let entries: BTreeSet<(String, Slots)> = entries(Language::ENGLISH).into_iter().collect();
    assert_eq!(
        Vec::from_iter(uses.difference(&entries)),
        Vec::<&(String, Slots)>::new(),
        "said, but not in the catalogue"
    );
    assert_eq!(
        Vec::from_iter(entries.difference(&uses)),
        Vec::<&(String, Slots)>::new(),
        "in the catalogue, but never said"
    );
}

#[test]
fn every_entry_reads_with_none_one_two_and_many() {
    const COUNTED: [&str; 9] = ["bomb", "cell", "game", "move", "mark", "replay", "score", "line", "click"];
    for (key, names) in entries(Language::ENGLISH) {
        for count in [0, 1, 2, 11] {
            let mut slots = FluentArgs::new();
            for name in &names {
                slots.set(name.as_str(), count);
            }
            let sentence = filled(key.clone().leak(), &slots);
            assert!(sentence != key, "{key}: {sentence}");
            assert!(!sentence.contains(['{', '}']), "{key}: {sentence}");
            // The article would depend on how the number is spoken.
            assert!(!sentence.contains(" a 11"), "{key}: {sentence}");
            assert!(!sentence.contains("only 0") || !sentence.contains(" covered"), "{key}: {sentence}");
            let spoken: Vec<&str> = sentence
                .split([' ', '.', ',', ':', ';'])
                .filter(|word| !["more", "covered", "damaged", "wrong", "other"].contains(word))
                .collect();
            for pair in spoken.windows(2) {
                let is_singular = COUNTED.contains(&pair[1]);
                let is_plural = pair[1].strip_suffix('s').is_some_and(|noun| COUNTED.contains(&noun));
                assert!(!(pair[0] == "1" && is_plural), "{key}: {sentence}");
                assert!(!(["0", "2", "11"].contains(&pair[0]) && is_singular), "{key}: {sentence}");
            }
        }
    }
}

#[test]
fn each_translation_has_the_slots_of_the_english_and_reads_with_any_count() {
    let english = entries(Language::ENGLISH);
    for language in Language::all() {
        let own = entries(language);
        assert_ne!(name_of(language), language.tag());
        assert!(10 * own.len() > 9 * english.len(), "{}", language.tag());
        for (key, names) in own {
            let usual = english.get(&key).unwrap_or_else(|| panic!("{key} is not in English"));
            // A language with no plural may do without the count that only chooses one.
            let is_spare = |name: &String| ["count", "numbers", "marks", "guesses", "bombs"].contains(&name.as_str());
            assert!(names.is_subset(usual), "{} {key}", language.tag());
            assert!(usual.difference(&names).all(is_spare), "{} {key}", language.tag());
            for count in [0, 1, 2, 5, 21] {
                let slots = usual.iter().map(|name| (name.as_str(), count)).collect();
                // Not `filled`, which would hide a fault behind the English.
                let sentence = look_up_in(language, &key, Some(&slots));
                let sentence = sentence.unwrap_or_else(|| panic!("{} {key} fails to format", language.tag()));
                assert!(!sentence.contains(['{', '}', '$']), "{key}: {sentence}");
            }
        }
    }
}

#[test]
fn a_locale_gets_its_language_unless_that_is_for_another_region() {
    assert_eq!(
        ["de-AT", "es_MX.UTF-8", "zh", "zh_CN", "zh_TW", "tlh", "C", ""]
            .map(|locale| Language::for_locale(locale).map(Language::tag)),
        [Some("de"), Some("es"), Some("zh-CN"), Some("zh-CN"), None, None, None, None]
    );
    assert_eq!(Language::parse("ru_RU.UTF-8").unwrap().map(Language::tag), Some("ru"));
    assert!(Language::parse("klingon").is_err());
}

#[test]
fn each_language_has_its_own_decimal_sign() {
    let mut written = BTreeMap::new();
    for language in Language::all() {
        language.speak();
        let time = super::say!("game-seconds", seconds = Decimal::seconds(49_250));
        assert!(time.starts_with(&Decimal::new(49.2496, 3).in_words()), "{time}");
        assert_eq!(Decimal::new(6.7, 0).in_words(), "7");
        written.insert(language.tag(), time[..6].to_owned());
    }
    let expected = [("de", "49,250"), ("en", "49.250"), ("es", "49,250"), ("ru", "49,250"), ("zh-CN", "49.250")];
    assert_eq!(written, BTreeMap::from(expected.map(|(tag, time)| (tag, time.to_owned()))));
}

#[test]
fn no_decimals_are_written_past_the_catalogue() {
    for folder in ["ui/screens", "words"] {
        for source in sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
            let line =
                source.lines().find(|line| line.contains("format!") && (line.contains(":.") || line.contains("}.{")));
            assert_eq!(line, None);
        }
    }
}
