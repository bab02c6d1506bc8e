//! Values that are written as words, in commands, button ids and rows.

use strum::VariantArray;

use crate::game::{Finish, Mark, Mode};

/// The names are stored and posted, so none may ever change. An enum gets this trait by deriving
/// strum's `VariantArray` and `IntoStaticStr`.
pub(crate) trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {
    const ALL: &[Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

// The library's public types do not derive strum's traits, which would become part of its interface.
impl Named for Mode {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Named for Mark {
    const ALL: &[Self] = &Self::BOTH;

    fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl Named for Finish {
    const ALL: &[Self] = &[Self::Won(Mark::X), Self::Won(Mark::O), Self::Drawn];

    fn name(self) -> &'static str {
        match self {
            Self::Won(winner) => winner.name(),
            Self::Drawn => "draw",
        }
    }
}

/// For a [`Named`] field of a button's id: `#[display(with = ByName)]`.
pub(crate) struct ByName;

impl<T: Named> parse_display::DisplayFormat<T> for ByName {
    fn write(&self, f: &mut std::fmt::Formatter<'_>, value: &T) -> std::fmt::Result {
        f.write_str(value.name())
    }
}

impl<T: Named> parse_display::FromStrFormat<T> for ByName {
    type Err = ();

    fn parse(&self, name: &str) -> Result<T, ()> {
        T::from_name(name).ok_or(())
    }
}
