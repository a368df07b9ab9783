/* The kernel pages code in by blocks of 64 kB or more, and all of a block counts as memory. So what an ordinary
   game never runs is kept apart. The first pattern that fits a function's name places it. */
SECTIONS {
  /* Small helpers that all code shares, whichever module they are named after. */
  .text.shared : { *(.text.*raw_vec* .text.*3Vec*reserve* .text.*drop_in_place* .text.*utf8_valid_up_to*) }
} INSERT AFTER .text;

SECTIONS {
  .text.seldom : {
    /* Pictures, other fonts, encodings, dates, dead keys and backtraces. */
    *(.text.*zune_* .text.*3png* .text.*png..* .text.*fdeflate* .text.*miniz_oxide* .text.*flate2* .text.*5infer*)
    *(.text.*fontdb* .text.*fontconfig* .text.*roxmltree* .text.*substitutes* .text.*gvar* .text.*tables*cff*)
    *(.text.*encoding_rs* .text.*chardetng* .text.*jiff* .text.*kbvm* .text.*walkdir* .text.*sha1_smol*)
    *(.text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*symbolize* .text.*core..fmt..Debug*)
    /* The engine's thinking, and the sorting that goes with it. */
    *(.text.*engine*solver* .text.*xbomb*explain* .text.*xbomb*clicks* .text.*slice*sort*)
    *(.text.*xbomb*review* .text.*xbomb*puzzles* .text.*xbomb*coach* .text.*xbomb*import* .text.*xbomb*history*)
    *(.text.*formats*board_text* .text.*formats*screenshot* .text.*formats*replay*)
    /* Every screen but the game's. */
    *(.text.*screens*parts*panel* .text.*screens*train* .text.*screens*records* .text.*screens*setup*)
    *(.text.*widgets*layout* .text.*widgets*page* .text.*study*editor* .text.*study*explanation* .text.*study*slides*)
    /* The commands that need no window. */
    *(.text.*cli*batch* .text.*cli*analyse* .text.*cli*inputs* .text.*cli*scores*)
  }
} INSERT BEFORE .text;
