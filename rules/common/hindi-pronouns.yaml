# Hindi pronouns of the first and second person, with their case endings and possessives. Model-written.
# In IIIT tags, for packs to include with a map. As in UD Hindi-HDTB, a possessive is oblique (Acc), and has the gender of
# what is owned and the number of its owner.

paradigms:
  i:
    tag: PRP
    feats: Number=Sing|Person=1
    ending: ैं
    forms:
      ैं|ै: Case=Nom
      ैंने|ैने|ुझ|ुझे|ुझको|ुझसे|ुझमें|ुझपर|ुझी: Case=Acc
      ेरा: &masculine Case=Acc|Gender=Masc
      ेरे: &masculine-or-none [Case=Acc|Gender=Masc, Case=Acc]
      ेरी: &feminine Case=Acc|Gender=Fem
    words: [मैं]
  we:
    tag: PRP
    feats: Number=Plur|Person=1
    forms:
      '': &bare [Case=Nom, Case=Acc]
      ने|ें|े|को|से|में|पर|ीं: Case=Acc
      ारा: *masculine
      ारे: *masculine-or-none
      ारी: *feminine
    words: [हम]
  you-intimate:
    tag: PRP
    feats: Number=Sing|Person=2
    ending: ू
    forms:
      ू: Case=Nom
      ूने|ुझ|ुझे|ुझको|ुझसे|ुझमें|ुझपर|ुझी: Case=Acc
      ेरा: *masculine
      ेरे: *masculine-or-none
      ेरी: *feminine
    words: [तू]
  you-familiar:
    tag: PRP
    feats: Number=Plur|Person=2
    forms:
      '': *bare
      ने|्हें|्हे|को|से|में|पर|्हीं: Case=Acc
      ्हारा: *masculine
      ्हारे: *masculine-or-none
      ्हारी: *feminine
    words: [तुम]
  you-polite:
    tag: PRP
    feats: Number=Sing|Person=2|Polite=Form
    forms:
      '': *bare
      ने|को|से|में|पर: Case=Acc
      का: *masculine
      के: *masculine-or-none
      की: *feminine
    words: [आप]
