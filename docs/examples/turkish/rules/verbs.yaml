# Model-written, from grammar and the first 1,500 tokens of UD Turkish-IMST's training split, whose features it follows.
# Each paradigm is a stem, its voice, ability and negation, then a tense or a suffix that makes it a noun or an adverb.
paradigms:
  verb-short-persons:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres
    forms:
      - &voice
        '': _
        ıl|il|ul|ül|n|ın|in|un|ün: Voice=Pass
        dır|tır|dir|tir|dur|tur|dür|tür|t: Voice=Cau
        dırıl|tırıl|diril|tiril|durul|turul|dürül|türül|tıl|til|tul|tül: Voice=CauPass
      - &polarity
        '': Polarity=Pos
        ma|me: Polarity=Neg
        abil|ebil|yabil|yebil: Mood=Pot|Polarity=Pos
        ama|eme|yama|yeme: Mood=Pot|Polarity=Neg
      - dı|tı|di|ti|du|tu|dü|tü: Tense=Past
        mıştı|mişti|muştu|müştü: Tense=Pqp
        sa|se: Mood=Des
        saydı|seydi: Mood=Des|Tense=Past
        ıyordu|iyordu|uyordu|üyordu|yordu: Aspect=Prog|Polite=Infm|Tense=Past
        mıyordu|miyordu|muyordu|müyordu: Aspect=Prog|Polite=Infm|Polarity=Neg|Tense=Past
        amıyordu|emiyordu|yamıyordu|yemiyordu: Aspect=Prog|Polite=Infm|Mood=Pot|Polarity=Neg|Tense=Past
        ıyorsa|iyorsa|uyorsa|üyorsa|yorsa: Aspect=Prog|Polite=Infm|Mood=Cnd
        rdı|rdi|rdu|rdü|ırdı|irdi|urdu|ürdü|ardı|erdi: Aspect=Hab|Tense=Past
        mazdı|mezdi: Aspect=Hab|Polarity=Neg|Tense=Past
        rsa|rse|ırsa|irse|ursa|ürse|arsa|erse: Aspect=Hab|Mood=Cnd
        mazsa|mezse: Aspect=Hab|Mood=Cnd|Polarity=Neg
        acaktı|ecekti|yacaktı|yecekti: Aspect=Prosp|Tense=Past
        malıydı|meliydi: Mood=Nec|Tense=Past
      - '': Number=Sing|Person=3
        m: Number=Sing|Person=1
        n: Number=Sing|Person=2
        k: Number=Plur|Person=1
        nız|niz|nuz|nüz: Number=Plur|Person=2
        lar|ler: Number=Plur|Person=3
    examples: ['{gelmedik}(gel,Number=Plur|Person=1|Polarity=Neg|Tense=Past)']

  verb-long-persons:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres
    forms:
      - *voice
      - *polarity
      - ıyor|iyor|uyor|üyor|yor: Aspect=Prog|Polite=Infm
        mıyor|miyor|muyor|müyor: Aspect=Prog|Polite=Infm|Polarity=Neg
        amıyor|emiyor|yamıyor|yemiyor: Aspect=Prog|Polite=Infm|Mood=Pot|Polarity=Neg
        ıyormuş|iyormuş|uyormuş|üyormuş: Aspect=Prog|Polite=Infm|Evident=Nfh|Tense=Past
        mış|miş|muş|müş: Evident=Nfh|Tense=Past
        r|ır|ir|ur|ür|ar|er: Aspect=Hab
        maz|mez: Aspect=Hab|Polarity=Neg
        amaz|emez|yamaz|yemez: Aspect=Hab|Mood=Pot|Polarity=Neg
        rmış|rmiş|rmuş|rmüş|ırmış|irmiş|urmuş|ürmüş|armış|ermiş: Aspect=Hab|Evident=Nfh|Tense=Past
        acak|ecek|yacak|yecek|acağ|eceğ|yacağ|yeceğ: Tense=Fut
        malı|meli: Mood=Nec
      - '': Number=Sing|Person=3
        ım|im|um|üm|yım|yim|yum|yüm: Number=Sing|Person=1
        sın|sin|sun|sün: Number=Sing|Person=2
        ız|iz|uz|üz|yız|yiz|yuz|yüz: Number=Plur|Person=1
        sınız|siniz|sunuz|sünüz: Number=Plur|Person=2
        lar|ler: Number=Plur|Person=3
        dır|tır|dir|tir|dur|tur|dür|tür: Mood=Gen|Number=Sing|Person=3
    examples: ['{geliyorsun}(gel,Aspect=Prog|Person=2)']

  verb-other-finite:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres
    forms:
      - *voice
      - *polarity
      - '': Mood=Imp|Number=Sing|Person=2
        sın|sin|sun|sün: Mood=Imp|Number=Sing|Person=3
        ın|in|un|ün|yın|yin|yun|yün|ınız|iniz|unuz|ünüz: Mood=Imp|Number=Plur|Person=2
        alım|elim|yalım|yelim: Mood=Opt|Number=Plur|Person=1
        ayım|eyim|yayım|yeyim: Mood=Opt|Number=Sing|Person=1
        ıyorlardı|iyorlardı|uyorlardı|üyorlardı|yorlardı: Aspect=Prog|Polite=Infm|Tense=Past|Number=Plur|Person=3
        mışlardı|mişlerdi|muşlardı|müşlerdi: Tense=Pqp|Number=Plur|Person=3
        mam|mem: Aspect=Hab|Polarity=Neg|Number=Sing|Person=1
        amam|emem|yamam|yemem: Aspect=Hab|Mood=Pot|Polarity=Neg|Number=Sing|Person=1
        rken|ırken|irken|urken|ürken|arken|erken: Aspect=Hab|VerbForm=Conv|Number=Sing|Person=3
    examples: ['{gidelim}(git,Mood=Opt)']

  verb-uninflected:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres
    forms:
      - *voice
      - *polarity
      - an|en|yan|yen: VerbForm=Part
        mış|miş|muş|müş: Evident=Nfh|Tense=Past|VerbForm=Part
        acak|ecek|yacak|yecek: Tense=Fut|VerbForm=Part
        ıp|ip|up|üp|yıp|yip|yup|yüp|arak|erek|yarak|yerek|ınca|ince|unca|ünce|yınca|yince|yunca|yünce|dıkça|tıkça|dikçe|tikçe|dukça|tukça|dükçe|tükçe: VerbForm=Conv
        madan|meden|maksızın|meksizin: Polarity=Neg|VerbForm=Conv
        dıktan|tıktan|dikten|tikten|duktan|tuktan|dükten|tükten: Case=Abl|Tense=Past|VerbForm=Part
    examples: ['{gelerek}(gel,VerbForm=Conv)']

  verb-participle:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres
    forms:
      - *voice
      - *polarity
      - dığ|tığ|diğ|tiğ|duğ|tuğ|düğ|tüğ: VerbForm=Part|Tense=Past
        acağ|eceğ|yacağ|yeceğ: VerbForm=Part|Tense=Fut
        dık|tık|dik|tik|duk|tuk|dük|tük: VerbForm=Part|Tense=Past
        acak|ecek|yacak|yecek: VerbForm=Part|Tense=Fut
      - ım|im|um|üm: Number[psor]=Sing|Person[psor]=1
        ın|in|un|ün: Number[psor]=Sing|Person[psor]=2
        ı|i|u|ü: Number[psor]=Sing|Person[psor]=3
        ımız|imiz|umuz|ümüz: Number[psor]=Plur|Person[psor]=1
        ınız|iniz|unuz|ünüz: Number[psor]=Plur|Person[psor]=2
        ları|leri: Number[psor]=Plur|Person[psor]=3
      - '': [_, Case=Nom]
        ı|i|u|ü|nı|ni|nu|nü: Case=Acc
        a|e|na|ne: Case=Dat
        da|de|nda|nde: Case=Loc
        dan|den|ndan|nden: Case=Abl
        ın|in|un|ün|nın|nin|nun|nün: Case=Gen
    examples: ['{olduğunu}(ol,Case=Acc|Person[psor]=3)']

  verb-noun:
    tag: probably VERB
    feats: Aspect=Perf|Mood=Ind|Polarity=Pos|Tense=Pres|VerbForm=Vnoun
    forms:
      - *voice
      - *polarity
      - ma|me|mak|mek|malar|meler: _
        mam|mem: Number[psor]=Sing|Person[psor]=1
        ması|mesi: Number[psor]=Sing|Person[psor]=3
        mamız|memiz: Number[psor]=Plur|Person[psor]=1
        manız|meniz: Number[psor]=Plur|Person[psor]=2
        maları|meleri: Number[psor]=Plur|Person[psor]=3
      - '': Case=Nom
        ı|i|u|ü|yı|yi|yu|yü|nı|ni|nu|nü: Case=Acc
        a|e|ya|ye|na|ne: Case=Dat
        da|ta|de|te|nda|nde: Case=Loc
        dan|tan|den|ten|ndan|nden: Case=Abl
        ın|in|un|ün|nın|nin|nun|nün: Case=Gen
        la|le|yla|yle: Case=Ins
    examples: ['{yazmaya}(yaz,Case=Dat|VerbForm=Vnoun)']

  # Before the progressive, a stem's last a or e becomes a high vowel: iste, istiyor.
  verb-in-e:
    tag: probably VERB
    feats: &progressive Aspect=Prog|Mood=Ind|Number=Sing|Person=3|Polarity=Pos|Polite=Infm|Tense=Pres
    ending: e
    forms:
      - iyor|üyor: _
      - &after-yor
        '': _
        um: Person=1
        sun: Person=2
        uz: Number=Plur|Person=1
        sunuz: Number=Plur|Person=2
        lar: Number=Plur
        du: Tense=Past
        dum: Person=1|Tense=Past
        duk: Number=Plur|Person=1|Tense=Past
        lardı: Number=Plur|Tense=Past
    examples: ['{istiyorum}(iste,Person=1)']

  verb-in-a:
    tag: probably VERB
    feats: *progressive
    ending: a
    forms: [{ıyor|uyor: _}, *after-yor]
    examples: ['{anlıyordu}(anla,Tense=Past)']
