//! Korean particles, whose form depends on the last sound of the word before them.

/// The final consonant ㄹ, by its place in a Hangul syllable's code.
const RIEUL: u32 = 8;

/// The final consonant of a symbol as it is read aloud; 0 for none.
fn final_consonant(symbol: char) -> u32 {
    match symbol.to_ascii_lowercase() {
        '가'..='힣' => (u32::from(symbol) - u32::from('가')) % 28,
        '1' | '7' | '8' | 'l' | 'r' => RIEUL,
        // 십, 백, 천 and 만 end in a consonant, as 영 does.
        '0' | '3' | '6' | 'm' | 'n' => 1,
        _ => 0,
    }
}

/// `forms` has the form after a consonant and the one after a vowel: `이/가`, `으로/로`.
pub fn particle<'a>(word: &str, forms: &'a str) -> &'a str {
    let (after_consonant, after_vowel) = forms.split_once('/').unwrap_or((forms, forms));
    let is_read = |symbol: &char| symbol.is_ascii_alphanumeric() || ('가'..='힣').contains(symbol);
    match word.chars().rfind(is_read).map_or(0, final_consonant) {
        0 => after_vowel,
        RIEUL if after_consonant.starts_with("으로") => after_vowel,
        _ => after_consonant,
    }
}
