//! A sentence for a person: a stable code, and the values that fill it in. Its words are in
//! `locales`.

use std::fmt::{self, Display};

/// A message before it has its values.
#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    /// Its name in each language's `core` catalogue.
    pub code: &'static str,
}

/// Declares a module's templates.
macro_rules! templates {
    ($($name:ident $code:literal)*) => {
        $(pub static $name: $crate::text::Template = $crate::text::Template { code: $code };)*
    };
}
pub(crate) use templates;

impl Template {
    pub fn message(&'static self) -> Message {
        Message { template: self, values: Vec::new(), nested: Vec::new() }
    }

    pub fn with(&'static self, name: &'static str, value: impl Display) -> Message {
        self.message().with(name, value)
    }

    #[cfg(feature = "app-check")]
    pub fn with_messages(&'static self, name: &'static str, messages: &[Message]) -> Message {
        self.message().with_messages(name, messages)
    }
}

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    template: &'static Template,
    values: Vec<(&'static str, String)>,
    nested: Vec<(&'static str, Vec<Message>)>,
}

impl Message {
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_shown(name, &value)
    }

    // One copy for all value types keeps the wasm module small.
    #[inline(never)]
    fn with_shown(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    /// Gives a value that is translated too: these messages, with commas between them.
    #[must_use]
    pub fn with_messages(mut self, name: &'static str, messages: &[Self]) -> Self {
        self.nested.push((name, messages.to_vec()));
        self
    }

    pub fn code(&self) -> &'static str {
        self.template.code
    }

    pub fn values(&self) -> &[(&'static str, String)] {
        &self.values
    }

    pub fn nested(&self) -> &[(&'static str, Vec<Self>)] {
        &self.nested
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The page formats messages itself, so its modules carry neither Fluent nor a catalogue.
        if cfg!(page_module) {
            return out.write_str(self.code());
        }
        out.write_str(&super::Locale::english().format(self))
    }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
