"""Measurements that help a linguist judge and improve a pack."""
