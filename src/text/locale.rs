//! A language's catalogue, from `locales/TAG/core`, and the formatting of a message by it.

use super::{Message, joined, particle::particle};
use fluent_bundle::types::{FluentNumber, FluentValue};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use std::sync::OnceLock;

pub struct Locale {
    /// As in BCP 47: `en`, `ko`, `pt-BR`.
    pub tag: &'static str,
    sources: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Locale {
    const fn new(tag: &'static str, sources: &'static [&'static str]) -> Self {
        Self { tag, sources, bundle: OnceLock::new() }
    }

    pub fn english() -> &'static Self {
        &EN
    }

    #[cfg(feature = "internals")]
    pub fn all() -> &'static [&'static Self] {
        ALL
    }

    /// The locale with this tag, or else with its language alone: `ko` for `ko-KR`.
    #[cfg(feature = "internals")]
    pub fn matching(tag: &str) -> Option<&'static Self> {
        let find = |tag: &str| ALL.iter().copied().find(|known| known.tag == tag);
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?))
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            for &source in self.sources {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));
            }
            let added = bundle.add_function("PARTICLE", |arguments, _| match arguments {
                [FluentValue::String(word), FluentValue::String(forms)] => {
                    particle(word, forms).to_owned().into()
                }
                [FluentValue::Number(number), FluentValue::String(forms)] => {
                    particle(&number.as_string(), forms).to_owned().into()
                }
                _ => FluentValue::Error,
            });
            debug_assert!(added.is_ok());
            bundle
        })
    }

    /// A message's values, with the messages among them in this language.
    pub fn values(&self, message: &Message) -> Vec<(&'static str, String)> {
        let list = |(name, messages): &(&'static str, Vec<Message>)| {
            (*name, joined(messages.iter().map(|message| self.format(message)), ", "))
        };
        message.values().iter().cloned().chain(message.nested().iter().map(list)).collect()
    }

    pub fn format(&self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(message.code()).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{} lacks {}", self.tag, message.code());
        let Some(pattern) = pattern else { return message.code().to_owned() };
        let values = self.values(message).into_iter().map(|(name, text)| (name, value_of(text)));
        let mut errors = Vec::new();
        let arguments: FluentArgs = values.collect();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.code());
        text
    }
}

/// A whole number chooses a plural. Whatever would not print back as it came stays text.
fn value_of(text: String) -> FluentValue<'static> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => FluentNumber::from(number).into(),
        _ => text.into(),
    }
}
