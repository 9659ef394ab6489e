// Korean particles, whose form depends on the last sound of the word before them. The page's first
// module carries no Fluent, so this stands here as well as in src/text/particle.rs.

/** The final consonant ㄹ, by its place in a Hangul syllable's code. */
const RIEUL = 8;

/** The final consonant of a symbol as it is read aloud; 0 for none. @param {string} symbol */
function finalConsonant(symbol) {
  if (/[가-힣]/.test(symbol)) return (symbol.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  return /[178lr]/i.test(symbol) ? RIEUL : Number(/[036mn]/i.test(symbol));
}

/** @param {string} word @param {string} forms After a consonant and after a vowel: `이/가`, `으로/로`. */
export function particle(word, forms) {
  const [afterConsonant, afterVowel] = forms.split("/");
  const final = finalConsonant(word.match(/[\da-z가-힣]/gi)?.at(-1) ?? "");
  const isLikeVowel = final === 0 || (final === RIEUL && afterConsonant.startsWith("으로"));
  return isLikeVowel ? afterVowel : afterConsonant;
}
