//! The languages that the game speaks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its folder in data/words, and its name in an address and a save.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", name: "English" };
    pub const ALL: [Self; 6] = [
        Self::ENGLISH,
        Self { code: "es", name: "Español" },
        Self { code: "pt", name: "Português" },
        Self { code: "fr", name: "Français" },
        Self { code: "de", name: "Deutsch" },
        Self { code: "tr", name: "Türkçe" },
    ];

    /// By a tag such as `de` or `pt-BR`. The region makes no difference.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}
