//! The names of emoji, as Discord's spoiler boards have them.

const NAMES: [(&str, &str); 23] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":bomb:", "💣"),
    (":boom:", "💣"),
    (":collision:", "💣"),
    (":skull:", "💣"),
    ("💥", "💣"),
    ("💀", "💣"),
    (":triangular_flag_on_post:", "🚩"),
    (":triangular_flag:", "🚩"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":white_square_button:", "🔳"),
    (":question:", "❓"),
    (":grey_question:", "❔"),
];

/// With the symbol that the reader knows in the place of each.
pub fn as_symbols(mut line: String) -> String {
    if line.contains(':') || !line.is_ascii() {
        for (name, symbol) in NAMES {
            if line.contains(name) {
                line = line.replace(name, symbol);
            }
        }
    }
    line
}
