"""Evidence from a frozen, pretrained encoder. PyTorch is imported only to encode new sentences or to train."""
