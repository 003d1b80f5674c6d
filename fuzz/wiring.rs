#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    starsout::internals::check_wiring(&String::from_utf8_lossy(bytes));
});
