//! The language that the checker speaks.

use clap::builder::PossibleValuesParser;
use star_omok::internals::text::Locale;

#[derive(clap::Args)]
pub struct LocaleOption {
    /// The language of the messages [default: the system's]
    #[arg(long, value_parser = PossibleValuesParser::new(Locale::all().iter().map(|known| known.tag)))]
    lang: Option<String>,
}

impl LocaleOption {
    pub fn locale(&self) -> &'static Locale {
        let tag = self.lang.clone().or_else(sys_locale::get_locale);
        tag.and_then(|tag| Locale::matching(&tag)).unwrap_or(Locale::english())
    }
}
