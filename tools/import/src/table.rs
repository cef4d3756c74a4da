//! What `show` prints: a struct's members, and the padding between them.

use std::fmt::{self, Display};
use std::ops::Range;

/// One struct, with the other side's own names and numbers.
pub(crate) struct Table {
    pub(crate) title: String,
    pub(crate) size: usize,
    pub(crate) align: Option<usize>,
    pub(crate) rows: Vec<Row>,
}

/// One member.
pub(crate) struct Row {
    /// Counted from the start of the table's struct.
    pub(crate) bits: Range<usize>,
    pub(crate) name: String,
    pub(crate) ty: String,
    /// The members of a struct or union that is shown in place.
    pub(crate) inner: Vec<Row>,
}

/// The cells of one printed line: offset, size, member and type.
type Line = [String; 4];

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: size {}", self.title, self.size)?;
        self.align.iter().try_for_each(|align| write!(f, ", alignment {align}"))?;
        let mut lines = vec![["offset", "size", "member", "type"].map(String::from)];
        add_lines(&mut lines, &self.rows, 0..self.size * 8, "");
        let [offsets, sizes, names] =
            [0, 1, 2].map(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0));
        for [offset, size, name, ty] in &lines {
            write!(f, "\n{}", format!("  {offset:>offsets$}  {size:>sizes$}  {name:names$}  {ty}").trim_end())?;
        }
        Ok(())
    }
}

/// Adds the lines of `rows`, and one for each part of `whole` that none of them covers.
fn add_lines(lines: &mut Vec<Line>, rows: &[Row], whole: Range<usize>, indent: &str) {
    let padding = |bits: Range<usize>| (!bits.is_empty()).then(|| line(&bits, format!("{indent}(padding)"), ""));
    let mut covered = whole.start;
    for row in rows {
        lines.extend(padding(covered..row.bits.start));
        lines.push(line(&row.bits, format!("{indent}{}", row.name), &row.ty));
        if !row.inner.is_empty() {
            add_lines(lines, &row.inner, row.bits.clone(), &format!("{indent}  "));
        }
        covered = covered.max(row.bits.end);
    }
    lines.extend(padding(covered..whole.end));
}

/// What does not fill whole bytes is given as `byte:bit`, with its size in bits.
fn line(bits: &Range<usize>, name: String, ty: &str) -> Line {
    let (byte, bit, width) = (bits.start / 8, bits.start % 8, bits.len());
    let (offset, size) = match (bit, width) {
        (_, 1) => (format!("{byte}:{bit}"), "1 bit".to_owned()),
        (0, _) if width % 8 == 0 => (byte.to_string(), (width / 8).to_string()),
        _ => (format!("{byte}:{bit}"), format!("{width} bits")),
    };
    [offset, size, name, ty.to_owned()]
}
