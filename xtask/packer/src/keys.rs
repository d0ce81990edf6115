//! Folding the keys of each animation curve into its name, which `game/src/assets/keys.rs` unfolds.
//!
//! Keys are over half of what the engine would have to parse before the first swap. A folded name
//! is `keys:` and then, for each key, `location,value,kind;` with a cubic's tangents after its kind.

const TRACK: [&str; 2] = ["Frames[]", "{"];
const NAMELESS: &str = "Name<str:\"\">]";

/// `lines` have no indentation and no line ends. Whatever is laid out unexpectedly stays as it is.
pub fn fold(lines: &mut [String]) {
    for start in 0..lines.len() {
        let [frames, open, curves, _, rest @ ..] = &mut lines[start..] else { break };
        if [frames.as_str(), open.as_str()] != TRACK {
            continue;
        }
        let mut rest = rest;
        for _ in 0..length(curves, "Curves").unwrap_or(0) {
            let Some(used) = fold_curve(rest) else { break };
            rest = &mut rest[used..];
        }
    }
}

fn length(line: &str, list: &str) -> Option<usize> {
    line.strip_prefix(list)?.strip_prefix("[Length<u32:")?.split_once('>')?.0.parse().ok()
}

/// Folds the curve that `lines` begin with, and returns how many lines it has.
fn fold_curve(lines: &mut [String]) -> Option<usize> {
    let [curve, _, list, rest @ ..] = lines else { return None };
    let count = length(list, "Keys")?;
    if count == 0 {
        return (rest.first()? == "}").then_some(4);
    }
    let body = rest.get_mut(..count.checked_mul(4)?.checked_add(3)?)?;
    let [_, keys @ .., list_end, curve_end] = &*body else { return None };
    if list_end != "}" || curve_end != "}" {
        return None;
    }
    let keys: String = keys.chunks(4).map(folded_key).collect::<Option<_>>()?;
    *curve = format!("{}Name<str:\"keys:{keys}\">]", curve.strip_suffix(NAMELESS)?);
    *list = "Keys[Length<u32:0>]".into();
    // Emptied rather than removed, so that a fault names the right line.
    body[1..=count * 4].fill(String::new());
    Some(3 + body.len())
}

fn folded_key(lines: &[String]) -> Option<String> {
    let [key, _, kind, _] = lines else { return None };
    let number = |line: &str, field: &str| {
        let text = line.split_once(field)?.1.split_once('>')?.0;
        text.parse::<f32>().is_ok().then(|| text.to_owned())
    };
    let mut numbers = vec![number(key, ">Location<f32:")?, number(key, ">Value<f32:")?];
    match number(kind, "Kind[Id<u32:")?.as_str() {
        plain @ ("0" | "1") => numbers.push(plain.into()),
        "2" => numbers.extend([
            "2".into(),
            number(kind, ">LeftTangent<f32:")?,
            number(kind, ">RightTangent<f32:")?,
        ]),
        _ => return None,
    }
    Some(numbers.join(",") + ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENE: &str = r#"Frames[] { Curves[Length<u32:2>] {
        Item0[Id<uuid:1>Name<str:"">] { Keys[Length<u32:0>]{} }
        Item1[Id<uuid:2>Name<str:"">] { Keys[Length<u32:2>] {
            Item0[Id<uuid:3>Location<f32:0>Value<f32:1.5>] { Kind[Id<u32:1>]{} }
            Item1[Id<uuid:4>Location<f32:2>Value<f32:-1>] {
                Kind[Id<u32:2>LeftTangent<f32:3>RightTangent<f32:4>]{} }
        } } }"#;

    fn lines(scene: &str) -> Vec<String> {
        scene.split_whitespace().map(Into::into).collect()
    }

    #[test]
    fn the_keys_of_a_track_move_into_their_curves_name() {
        let mut folded = lines(SCENE);
        fold(&mut folded);
        let end =
            r#"Item1[Id<uuid:2>Name<str:"keys:0,1.5,1;2,-1,2,3,4;">]{Keys[Length<u32:0>]{}}}"#;
        assert!(folded.concat().ends_with(end), "{folded:?}");
    }

    #[test]
    fn a_curve_that_could_not_be_unfolded_is_left_alone() {
        for (usual, odd) in [
            ("Frames[]", "Spline[]"),
            ("2>Name<str:\"\"", "2>Name<str:\"x\""),
            ("Keys[Length<u32:2>", "Keys[Length<u32:1>"),
            ("Keys[Length<u32:2>", "Keys[Length<u32:4000000000>"),
            ("Kind[Id<u32:1>", "Kind[Id<u32:7>"),
            ("f32:1.5", "f32:x"),
        ] {
            let scene = lines(&SCENE.replace(usual, odd));
            let mut folded = scene.clone();
            fold(&mut folded);
            assert_eq!(folded, scene, "{odd}");
        }
    }
}
