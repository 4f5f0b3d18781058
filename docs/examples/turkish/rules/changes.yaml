# Model-written. A stem's last consonant softens before a vowel: kitap, kitabı.
endings: {b: p, c: ç, d: t, ğ: k}
