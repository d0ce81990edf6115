//! Leaving out of a text scene what only people and the editor read.

use crate::keys;

const ID: &str = "[Id<uuid:";
const NO_ID: &str = "00000000-0000-0000-0000-000000000000";

/// Its lines stay where they are, so that a fault names the right one.
pub fn slimmed(path: &str, scene: Vec<u8>) -> Vec<u8> {
    let Some(text) = str::from_utf8(&scene).ok().filter(|text| text.starts_with("FTAX")) else {
        return scene;
    };
    let lines: Vec<_> = text.split('\n').map(|it| it.trim_start_matches('\t')).collect();
    let slim = |(number, line): (usize, &&str)| {
        let is_curve = lines.get(number + 2).is_some_and(|child| child.starts_with("Keys["));
        // The ids of curves and of their keys do not compress, and there are tens of thousands.
        match line.split_once(ID).and_then(|(node, id)| Some((node, id.get(NO_ID.len()..)?))) {
            Some((node, rest))
                if rest.starts_with(">Location<f32:")
                    || (is_curve && rest.starts_with(">Name<")) =>
            {
                [node, ID, NO_ID, rest].concat()
            }
            _ => line.to_string(),
        }
    };
    let mut lines: Vec<_> = lines.iter().enumerate().map(slim).collect();
    // The game unfolds those of scenes only.
    if path.ends_with(".rgs") {
        keys::fold(&mut lines);
    }
    lines.join("\n").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_scene_loses_its_indentation() {
        let text = b"FTAX:0;\n\t\tA[B<str:\"\t\">]\n";
        assert_eq!(slimmed("a.rgs", text.into()), b"FTAX:0;\nA[B<str:\"\t\">]\n");
        assert_eq!(slimmed("a.rgs", b"FBAF\n\t".into()), b"FBAF\n\t");
    }

    #[test]
    fn curves_and_keys_lose_their_ids_and_tracks_and_signals_keep_theirs() {
        let scene = |id: &str| {
            let kept = "12345678-0000-0000-0000-000000000a41";
            format!(
                "FTAX:2;\nItem0[Id<uuid:{kept}>]\n{{\nItem0[Id<uuid:{id}>Name<str:\"\">]\n{{\n\
                 Keys[Length<u32:1>]\n{{\nItem0[Id<uuid:{id}>Location<f32:0>Value<f32:2>]\n\
                 Item0[Id<uuid:{kept}>Name<str:\"complete\">Time<f32:1>]{{}}\n"
            )
        };
        let slim = slimmed("a.rgs", scene("12345678-0000-0000-0000-000000000a37").into());
        assert_eq!(str::from_utf8(&slim).unwrap(), scene(NO_ID));
    }
}
