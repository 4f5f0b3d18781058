# What the two English packs share in cutting text.
script: Latin
include: [common/text.yaml]

text:
  enders: ['.', '?', '!']
  internal: ["'", '&']

  # These keep their full stop. One in lower case also counts with a capital. Initials (J., U.S., e.g.) need no
  # listing. Those that are also ordinary words (no., sat., in.) are left out or listed with their capital.
  abbreviations: [
    # Titles
    mr., mrs., ms., dr., Drs., prof., Messrs., Mme., Rev., Fr., Hon., Pres., Gov., Sen., Rep., Reps., Gen., Col., Maj., Capt.,
    Lt., Sgt., Cpl., Pvt., Adm., Cmdr., Supt., Atty., jr., sr., Esq., Ph.D.,
    # Places and firms
    st., Mt., ft., ave., blvd., Rd., Bldg., inc., corp., Co., ltd., Bros., dept., Univ., Assn.,
    Ala., Ariz., Calif., Colo., Conn., Fla., Ga., Kan., Ky., Md., Mich., Minn., Neb., Nev., Okla., Tenn., Tex., Va.,
    Vt., Wis., Wyo.,
    # Dates
    jan., feb., Mar., apr., Jun., Jul., aug., Sep., sept., oct., nov., dec., Mon., Tue., Tues., Wed., Thu., Thur.,
    Thurs., Fri., Sat.,
    # References and measures
    etc., vs., v., cf., viz., al., approx., esp., incl., ext., vol., pp., attn., eg., ie., lb., lbs., oz.,
    sq., hr., hrs., yrs.,
  ]

  # These are abbreviations only when a number follows: No. 5.
  before_numbers: [no., nos., art., chap., ch., sec., fig., figs., eq., ref., p., para., op., tel., ph., ca., c., est.]

  # After an abbreviation, these words begin a new sentence: "They moved to the U.S. The rest stayed."
  starters: [
    The, This, That, These, Those, There, A, An, I, He, She, It, We, You, They, My, Our, Your, His, Her, Its, Their,
    But, And, So, However, If, When, While, What, Why, How, In, On, At, As, For, After, Then, Please, Thanks,
  ]

  tokens:
    # A decimal with no zero, a short year or decade: .45  '05  '90s
    - '(?<![\w.])\.\d+'
    - '(?<!\w)[''’]\d\ds?(?![''’\d])'

  folds:
    —: '--'
