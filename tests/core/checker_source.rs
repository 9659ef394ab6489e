//! What the checker reads from a solution's text.

use proptest::prelude::*;
use star_omok::internals::check::{Language, Source};

#[test]
fn the_language_is_told_from_the_code() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
    for path in std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        let named = Language::of_extension(path.extension().unwrap().to_str().unwrap());
        // This one says itself that it is C too.
        let expected = if path.ends_with("omok.cpp") { Some(Language::C) } else { named };
        assert_eq!(
            Language::of_code(&std::fs::read_to_string(&path).unwrap()),
            expected,
            "{path:?}"
        );
    }
    for (code, language) in [
        (
            "'''\n#include <iostream>\nint main() { std::cout << 0; }\n'''\nfor r in range(19): input()",
            Some(Language::Python),
        ),
        ("// for r in range(19): input()\n#include <stdio.h>\nint main() {}", Some(Language::C)),
        ("import java.io.*\nfun main() {\n val n = readln().toInt()\n}", Some(Language::Kotlin)),
        (
            "import Foundation\nfor _ in 0..<19 { readLine()!.split(separator: \" \") }",
            Some(Language::Swift),
        ),
        ("package main\nimport \"fmt\"\nfunc main() { n := 0; fmt.Scan(&n) }", Some(Language::Go)),
        (
            "using System;\nclass P { static void Main() { Console.WriteLine(0); } }",
            Some(Language::CSharp),
        ),
        ("rows = 19.times.map { gets.split.map(&:to_i) }\nputs 0", Some(Language::Ruby)),
        ("x = 1", None),
        ("", None),
    ] {
        assert_eq!(Language::of_code(code), language, "{code}");
    }
}

#[test]
fn a_java_program_starts_at_its_real_main() {
    let main = "public static void main(String[] a) {}";
    for (code, file, class) in [
        (
            format!("/*\npublic class Old {{\n}}\n*/\npublic class Main {{ {main} }}"),
            "Main.java",
            "Main",
        ),
        (format!("/*\npackage week3;\n*/\nclass Main {{ {main} }}"), "Main.java", "Main"),
        (
            format!("class Stone {{ int r; }}\nclass Solution {{ {main} }}"),
            "Solution.java",
            "Solution",
        ),
        (
            format!("\u{feff} package a . b;\n\tpublic final class 오목{{ {main} }}"),
            "오목.java",
            "a.b.오목",
        ),
        (
            format!(
                "public class A {{ String s = \"}} class B {{\"; static class In {{}} {main} }}"
            ),
            "A.java",
            "A",
        ),
        (format!("public class A {{ static class In {{ {main} }} }}"), "A.java", "A$In"),
        (
            format!("class Test {{ {main} }} public class B {{}} class Main {{ {main} }}"),
            "B.java",
            "Main",
        ),
    ] {
        let source = Source::new(&code, Language::Java);
        assert_eq!(
            (&*source.file_name(), &*source.java_entry().main_class),
            (file, class),
            "{code}"
        );
    }
}

#[test]
fn code_from_a_blog_is_tidied_and_keeps_its_lines() {
    let source = Source::new("\u{feff}int\u{a0}a;\u{200b}\r\nint\u{3000}b;\rint c;", Language::C);
    assert_eq!(source.code, "int a;\nint b;\nint c;");
}

#[test]
fn a_long_is_as_wide_in_the_page_as_on_a_judge() {
    let code = "long a = 1L << 40, b = n%ld; long long c = 2LL; long double d = 1.0L; f(long, long, \"long %ld\");";
    assert_eq!(
        Source::new(code, Language::C).with_wide_longs(),
        "long long a = 1LL << 40, b = n%ld; long long c = 2LL; long double d = 1.0L; f(long long, long long, \"long %lld\");"
    );
}

#[test]
fn a_file_is_a_leftover_only_where_a_judge_would_open_it() {
    let line = |code: &str, language| {
        Source::new(code, language).opened_file().and_then(|found| found.line)
    };
    assert_eq!(line("int main() {\nfreopen(\"input.txt\", \"r\", stdin); }", Language::C), Some(2));
    assert_eq!(
        line("const path = './in.txt';\nfs.readFileSync(path)", Language::JavaScript),
        Some(1)
    );
    assert_eq!(line("// freopen(\"input.txt\", \"r\", stdin);", Language::C), None);
    assert_eq!(
        line("#ifndef ONLINE_JUDGE\nfreopen(\"a.txt\", \"r\", stdin);\n#endif", Language::C),
        None
    );
    assert_eq!(
        line("fs.readFileSync(linux ? '/dev/stdin' : 'input.txt')", Language::JavaScript),
        None
    );
    assert_eq!(line("grid = open(0).read().replace('.', '')", Language::Python), None);
}

proptest! {
    #[test]
    fn no_text_upsets_the_readers(
        pieces in prop::collection::vec(prop::sample::select(&[
            "\"", "'", "`", "\"\"\"", "\\", "/*", "*/", "//", "#", "\n", "\r", " ", "{", "}", ";", "(", ")", "[", "]",
            "@", "가", "é", "class ", "public ", "void main", "package ", "open", "a.txt", "b", "System.exit", "long ", "1L", "%ld",
        ][..]), 0..40),
        language in prop::sample::select(Language::ALL),
        column in 0..40_usize,
    ) {
        let source = Source::new(&pieces.concat(), language);
        let lines = |text: &str| text.matches('\n').count();
        prop_assert_eq!(lines(&source.without_annotations()), lines(&source.code));
        prop_assert!(source.file_name().ends_with(language.extension()));
        let _ = (source.opened_file(), source.line_printing("b"), source.subscript_at(1, column));
        let _ = (source.exiting_through("X"), source.with_wide_longs(), Language::of_code(&source.code));
    }
}
