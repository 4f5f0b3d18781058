"""Phase two: rule files are read, checked for what cannot work, and matched."""
