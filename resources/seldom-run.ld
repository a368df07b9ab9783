/* Keeps the code that an ordinary game never runs apart from the rest. Linux pages a program in
   64 kB at a time, so code that merely lies beside what runs would count as memory. A pattern
   that matches too much or too little costs some memory, and nothing else. */
SECTIONS {
    .text.seldom : {
        /* These may run, and only have the names below among their types. First, they stay together. */
        *(.text.*short_backtrace* .text.*raw_vec*)
        *(.text.*drop_in_place*)
        /* Backtraces. */
        *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*miniz_oxide*)
        /* Dates, the user's fonts, accents, other programs, messages about faults, long sorts. */
        *(.text.*jiff* .text.*ttf_parser*cff* .text.*ttf_parser*colr* .text.*ttf_parser*gvar* .text.*user_font*)
        *(.text.*fontconfig* .text.*paint*instance* .text.*ttf_parser*var* .text.*settings*suggestion* .text.*sha1_smol*)
        *(.text.*unicode_normalization* .text.*3std*process* .text.*clap_builder*error* .text.*clap_builder*output*)
        *(.text.*fmt..Debug* .text.*x11rb*Display* .text.*flt2dec* .text.*3fmt5float*)
        *(.text.*quicksort* .text.*5drift* .text.*ipnsort* .text.*heapsort* .text.*small_sort* .text.*median3*)
        /* Our own: all that thinks, all that needs no window, and the screens above the game. */
        *(.text.*6solver* .text.*..solver* .text.*7explain* .text.*..explain* .text.*xbomb*frozen* .text.*xbomb*graded* .text.*xbomb*no_guess*)
        *(.text.*xbomb*batch* .text.*xbomb*analyse* .text.*xbomb*deals* .text.*xbomb*scores* .text.*xbomb*legacy*)
        *(.text.*xbomb*board_text* .text.*xbomb*software* .text.*xbomb*saved_game_v1*)
        *(.text.*local_date* .text.*xbomb*review* .text.*4play4card* .text.*play..card* .text.*play*ending* .text.*screens*settings*
          .text.*screens*explanation* .text.*screens*slides* .text.*screens*notes* .text.*screens*learn*
          .text.*lesson* .text.*exercise* .text.*screens*study*)
        *(.text.*formats*replay* .text.*replay_file* .text.*xbomb*history* .text.*store*replays* .text.*recording*reel*
          .text.*screens*statistics* .text.*widgets*plots* .text.*encoding_rs*)
        *(.text.*screens*panel* .text.*screens*custom* .text.*screens*help* .text.*screens*resume*)
        *(.text.*4libm* .text.*sort*stable* .text.*get_request_name* .text.*X11Error* .text.*7Placing7measure*
          .text.*Placing9configure* .text.*open_boards* .text.*board*picture* .text.*3net6parser* .text.*decimal_seq* .text.*serde_json*error*)
        *(.text.*recording_text4read* .text.*SavedGames5claim* .text.*serde_json..de* .text.*xkb*GetMap*)
        *(.text.*lipboard* .text.*x11*composer*)
        *(.text.*4mpmc4zero* .text.*4mpmc5array*)
        /* Some of these run too, so they lie next to the usual code. */
        *(.text.unlikely.*)
    }
}
INSERT BEFORE .text;

/* Likewise the font's characters beyond ASCII, and the code pages of old replays. */
SECTIONS {
    .rodata.seldom : { *(.rodata.*WHOLE_FONT* .rodata.*encoding_rs*) }
}
INSERT AFTER .eh_frame;
