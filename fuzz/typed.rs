#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, text)) = bytes.split_first() {
        starsout::internals::check_reader(&String::from_utf8_lossy(text), choice);
    }
});
