//! Reads a phrase, such as `F#5:3 A4 r:2 | D4+F#4:6 | ~:6`.

/// A pitch, placed in steps from the start of its phrase.
#[derive(Debug, PartialEq)]
pub struct Written {
    /// As in MIDI: middle C is 60.
    pub key: u8,
    pub step: u32,
    pub steps: u32,
}

pub fn read_phrase(text: &str, bars: u32, steps_per_bar: u32) -> Result<Vec<Written>, String> {
    let mut notes: Vec<Written> = Vec::new();
    let mut step = 0;
    for (bar, number) in text.split('|').zip(1..) {
        for word in bar.split_whitespace() {
            let unreadable = || format!("bar {number}: cannot read `{word}`");
            let (sound, steps) = word.split_once(':').unwrap_or((word, "1"));
            let steps: u32 = steps.parse().map_err(|_| unreadable())?;
            match sound {
                "r" => {}
                "~" => notes
                    .iter_mut()
                    .filter(|note| note.step + note.steps == step)
                    .for_each(|note| note.steps += steps),
                chord => {
                    for name in chord.split('+') {
                        let key = key_of(name).ok_or_else(unreadable)?;
                        notes.push(Written { key, step, steps });
                    }
                }
            }
            step += steps;
        }
        if step != number * steps_per_bar {
            return Err(format!("bar {number} is not {steps_per_bar} steps long"));
        }
    }
    if step == bars * steps_per_bar { Ok(notes) } else { Err(format!("is not {bars} bars long")) }
}

fn key_of(name: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&natural| natural == letter)?;
    let octave = char::from(octave).to_digit(10)?;
    (12 * (octave as u8 + 1) + semitone as u8).checked_add_signed(accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_holds_a_whole_chord_over_the_bar_line() {
        let notes = read_phrase("r C4+F#4:2 | ~:2 Bb3", 2, 3).unwrap();
        let notes: Vec<_> = notes.iter().map(|note| (note.key, note.step, note.steps)).collect();
        assert_eq!(notes, [(60, 1, 4), (66, 1, 4), (58, 5, 1)]);
    }

    #[test]
    fn a_mistake_is_reported_with_its_bar() {
        let mistake = |text| read_phrase(text, 2, 3).unwrap_err();
        assert_eq!(mistake("C4:2 | C4:4"), "bar 1 is not 3 steps long");
        assert_eq!(mistake("C4:3 | H4:3"), "bar 2: cannot read `H4:3`");
        assert_eq!(mistake("C4:3"), "is not 2 bars long");
    }
}
