//! Reading RON as people save it, with errors that say where.

use ron::extensions::Extensions;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error, MapAccess, Visitor},
};
use std::{collections::BTreeMap, fmt, marker::PhantomData};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct TableError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// A file's text, with line feeds for line ends and no byte-order mark.
pub fn text(bytes: &[u8]) -> Result<String, TableError> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let lines = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n');
        TableError {
            line: lines.clone().count(),
            column: lines.rev().map(<[u8]>::len).next().unwrap_or(0) + 1,
            cause: "this is not UTF-8 text; save the file as UTF-8".into(),
        }
    })?;
    // RON ends a comment only at a line feed.
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Parses a table. Any line ends and a byte-order mark are allowed, and `Some` may be left out.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, TableError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&text(bytes)?).map_err(|error| TableError {
        line: error.span.end.line,
        column: error.span.end.col,
        cause: explain(&error.code),
    })
}

fn explain(error: &ron::Error) -> String {
    use ron::Error::{NoSuchEnumVariant, NoSuchStructField};
    let (NoSuchEnumVariant { expected, found, .. } | NoSuchStructField { expected, found, .. }) =
        error
    else {
        return error.to_string();
    };
    let distance =
        |name: &&&str| strsim::damerau_levenshtein(&name.to_lowercase(), &found.to_lowercase());
    match expected.iter().min_by_key(distance) {
        Some(nearest) => format!("`{found}` is not known here. Did you mean `{nearest}`?"),
        None => error.to_string(),
    }
}

pub fn to_text(value: &impl Serialize) -> Result<String, ron::Error> {
    ron::to_string(value)
}

/// A file's `version` field alone, because another version may have any other fields.
pub fn version(bytes: &[u8]) -> Result<u32, TableError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    Ok(parse::<Header>(bytes)?.version)
}

/// For `#[serde(deserialize_with)]`: a map in which a repeated key is an error, where serde would
/// silently keep the last.
pub fn unique_keys<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Display,
    V: Deserialize<'de>,
{
    struct UniqueKeys<K, V>(PhantomData<(K, V)>);

    impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Visitor<'de>
        for UniqueKeys<K, V>
    {
        type Value = BTreeMap<K, V>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut map = BTreeMap::new();
            while let Some((key, value)) = entries.next_entry::<K, V>()? {
                if map.contains_key(&key) {
                    return Err(A::Error::custom(format!("{key} is listed twice")));
                }
                map.insert(key, value);
            }
            Ok(map)
        }
    }

    deserializer.deserialize_map(UniqueKeys(PhantomData))
}
