//! Slimming the page's scripts, which a plain host sends uncompressed.

/// Leaves out indentation, blank lines and lines of comment, so no string may span lines.
pub fn slimmed(script: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || (line.starts_with("/*") && !has_code_after_comment(line));
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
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
        assert_eq!(slimmed(script), "function f() {\n/* a */ g(\"//\");\nreturn 2\n* 3;\n}\n");
    }
}
