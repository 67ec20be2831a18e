//! How large a table may be.

use crate::Cause;

const MEGABYTE: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Bytes,
    Unpacked,
    Rows,
    Columns,
    Cells,
}

impl Limit {
    pub const fn max(self) -> usize {
        match self {
            Self::Bytes => 20 * MEGABYTE,
            // LibreOffice writes 250 MB of XML for 100,000 × 20 cells.
            Self::Unpacked => 300 * MEGABYTE,
            Self::Rows => 100_000,
            Self::Columns => 1_000,
            Self::Cells => 5_000_000,
        }
    }

    /// The limit before titles, notes and margins have been told from the table.
    pub(crate) const fn max_with_margin(self) -> usize {
        self.max() + self.max() / 10
    }

    pub(crate) fn exceeded(self) -> Cause {
        let max = self.max();
        match self {
            Self::Bytes => Cause::TooLarge { megabytes: max / MEGABYTE },
            Self::Unpacked => Cause::TooLargeUnpacked { megabytes: max / MEGABYTE },
            Self::Rows => Cause::TooManyRows { max },
            Self::Columns => Cause::TooManyColumns { max },
            Self::Cells => Cause::TooManyCells { max },
        }
    }

    pub(crate) fn check(self, count: usize) -> Result<(), Cause> {
        if count <= self.max() { Ok(()) } else { Err(self.exceeded()) }
    }

    pub(crate) fn check_with_margin(self, count: usize) -> Result<(), Cause> {
        if count <= self.max_with_margin() { Ok(()) } else { Err(self.exceeded()) }
    }
}
