//! What the checker reads from a solution's text.

use proptest::prelude::*;
use star_omok::internals::check::adapt::{Target, adapt};
use star_omok::internals::check::{Language, Profile, Source, syntax::SyntaxTree};

pub fn source_of(code: &str, language: Language) -> Source {
    Source::new(code, language, |code| SyntaxTree::parse(language, code))
}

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
        let source = source_of(&code, Language::Java);
        assert_eq!(
            (&*source.file_name(), &*source.java_entry().main_class),
            (file, class),
            "{code}"
        );
    }
}

#[test]
fn code_from_a_blog_is_tidied_and_keeps_its_lines() {
    let source = source_of("\u{feff}int\u{a0}a;\u{200b}\r\nint\u{3000}b;\rint c;", Language::C);
    assert_eq!(source.code, "int a;\nint b;\nint c;");
}

#[test]
fn a_long_is_as_wide_in_the_page_as_on_a_judge() {
    let code = "long a = 1L << 40, b = n%ld; long long c = 2LL; long double d = 1.0L; void f(long, long unsigned); char *s = \"long\";";
    assert_eq!(
        adapt(&SyntaxTree::parse(Language::C, code).unwrap(), Target::Wasm, Profile::Release).code,
        "long long a = 1LL << 40, b = n%ld; long long c = 2LL; long double d = 1.0L; void f(long long, long long unsigned); char *s = \"long\";"
    );
}

#[test]
fn an_include_is_missing_only_where_gcc_would_miss_it() {
    let is_missing = |head: &str, body: &str| {
        let code = format!("{head}\nusing namespace std;\nint main() {{ {body} }}");
        let tree = SyntaxTree::parse(Language::Cpp, &code).unwrap();
        adapt(&tree, Target::Wasm, Profile::Release).error.is_some()
    };
    assert!(is_missing("#include <iostream>", "vector<int> v;"));
    assert!(is_missing("#include <vector>", "int a[1]; std::sort(a, a);"));
    assert!(!is_missing("#include <queue>", "vector<int> v;"));
    assert!(!is_missing("#include <bits/stdc++.h>", "map<int, int> m;"));
    assert!(!is_missing("#include <iostream>\nint map[9]; void sort() {}", "sort(); map[0] = 1;"));
    assert!(!is_missing("#include <list>", "list<int> all; all.sort();"));
}

#[test]
fn a_file_is_a_leftover_only_where_a_judge_would_open_it() {
    let line =
        |code: &str, language| source_of(code, language).opened_file().and_then(|found| found.line);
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
    ) {
        let source = source_of(&pieces.concat(), language);
        let lines = |text: &str| text.matches('\n').count();
        if let Some(tree) = &source.tree {
            let adapted = adapt(tree, Target::Wasm, Profile::Sanitized).code;
            prop_assert!(lines(&adapted) == lines(&source.code) || adapted.contains("Main();"));
        }
        prop_assert!(source.file_name().ends_with(language.extension()));
        let _ = (source.opened_file(), source.line_printing("b"), Language::of_code(&source.code));
    }
}
