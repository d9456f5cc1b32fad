//! The Hollow's seeds, as players name them.

use crate::storage::seconds_since_1970;
use wishfall_content::seed_named;

/// `daily`, `random`, a number, or any words.
pub fn parse_seed(text: &str) -> Result<u32, String> {
    match text.trim().to_lowercase().as_str() {
        "daily" => Ok(daily_seed()),
        "random" => Ok(random_seed()),
        text if text.contains(char::is_alphanumeric) => Ok(seed_named(text)),
        _ => Err("a seed is a number, some words, `daily` or `random`".to_owned()),
    }
}

/// Short enough to read out, and never a date.
pub fn random_seed() -> u32 {
    (wishfall_netcode::random() % 1_000_000) as u32
}

/// Today in UTC, so that it is the same everywhere.
pub fn daily_seed() -> u32 {
    date_after(seconds_since_1970() / (24 * 3600))
}

/// So many days after 1 January 1970, as YYYYMMDD.
fn date_after(mut days: u64) -> u32 {
    for year in 1970..=9999u32 {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let lengths = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, length) in (1..).zip(lengths) {
            if days < length {
                return year * 10_000 + month * 100 + days as u32 + 1;
            }
            days -= length;
        }
    }
    0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_is_the_date_also_in_leap_years() {
        let dates = [0, 11_016, 20_818, 20_819, 47_541].map(date_after);
        assert_eq!(dates, [19700101, 20000229, 20261231, 20270101, 21000301]);
    }

    #[test]
    fn a_seed_is_read_however_it_is_typed_unless_it_is_blank() {
        assert_eq!([" 42\n", "2027-01-04"].map(parse_seed), [Ok(42), Ok(20270104)]);
        assert_eq!(parse_seed("Two Moons"), parse_seed("twomoons"));
        assert_ne!(parse_seed(" Daily"), Ok(seed_named("daily")));
        assert!(parse_seed(" - ").is_err());
    }
}
