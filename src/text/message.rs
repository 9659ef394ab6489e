//! A sentence for a person: a stable code to translate by, and the values that fill it in.

use std::fmt::{self, Display};

/// An English sentence with `{name}` blanks.
#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    pub code: &'static str,
    pub english: &'static str,
}

/// Declares a module's templates, and `ALL`, against which the translations are tested.
macro_rules! templates {
    ($($name:ident $code:literal $english:literal)*) => {
        $(pub static $name: $crate::text::Template =
            $crate::text::Template { code: $code, english: $english };)*
        pub static ALL: &[&$crate::text::Template] = &[$(&$name),*];
    };
}
pub(crate) use templates;

impl Template {
    pub fn message(&'static self) -> Message {
        Message { template: self, values: Vec::new() }
    }

    pub fn with(&'static self, name: &'static str, value: impl Display) -> Message {
        self.message().with(name, value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    template: &'static Template,
    values: Vec<(&'static str, String)>,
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

    pub fn code(&self) -> &'static str {
        self.template.code
    }

    pub fn values(&self) -> &[(&'static str, String)] {
        &self.values
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.template.english;
        while let Some((before, blank)) = rest.split_once('{') {
            let (name, after) = blank.split_once('}').unwrap_or((blank, ""));
            let value = self.values.iter().find(|(known, _)| *known == name);
            debug_assert!(value.is_some(), "{} lacks {name}", self.code());
            out.write_str(before)?;
            out.write_str(value.map_or(name, |(_, value)| value))?;
            rest = after;
        }
        out.write_str(rest)
    }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
