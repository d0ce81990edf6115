//! Slimming the page's scripts, which a plain host sends uncompressed.

/// Leaves out indentation, lines of comment and most line ends, so no string may span lines.
pub fn slimmed(script: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || (line.starts_with("/*") && !has_code_after_comment(line));
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    script.lines().map(str::trim).filter(is_code).map(|it| shortened(it) + end_of(it)).collect()
}

/// wasm-bindgen writes each of its hundreds of imports as a property, where a method is shorter.
fn shortened(line: &str) -> String {
    if line.starts_with("__wb") { line.replacen(": function(", "(", 1) } else { line.into() }
}

/// A line end stays wherever it might end a statement or a comment.
fn end_of(line: &str) -> &'static str {
    if line.ends_with(['{', ';', ',']) && !line.contains("//") { "" } else { "\n" }
}

fn has_code_after_comment(line: &str) -> bool {
    line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_white_space_go() {
        let script = "/**\n * Starts.\n */\nfunction f() {\n\n    // Why.\n    /* a */ g(\"//\");\n    /* b */\n    return 2\n        * 3;\n}";
        assert_eq!(slimmed(script), "function f() {/* a */ g(\"//\");\nreturn 2\n* 3;}\n");
    }

    #[test]
    fn imports_become_methods_and_other_functions_stay() {
        let script = "__wbg_a_1: function(b) {\nreturn b ? b : function() {};\n},";
        assert_eq!(slimmed(script), "__wbg_a_1(b) {return b ? b : function() {};},");
    }
}
