/* For each key, the items that have it: a counting sort. */
#include "learn.h"

Lists list_by_key(const Learner *s, int32_t item_count, int32_t key_count, KeysOf *keys_of) {
  int32_t *first = NEW(int32_t, key_count + 2), spare[2];
  for (int32_t item = 0; item < item_count; item++) {
    Keys keys = keys_of(s, item, spare);
    for (int32_t i = 0; i < keys.count; i++) first[keys.items[i] + 2]++;
  }
  for (int32_t key = 0; key < key_count; key++) first[key + 2] += first[key + 1];
  int32_t *items = NEW_UNSET(int32_t, first[key_count + 1]);
  for (int32_t item = 0; item < item_count; item++) {
    Keys keys = keys_of(s, item, spare);
    for (int32_t i = 0; i < keys.count; i++) items[first[keys.items[i] + 1]++] = item;
  }
  return (Lists){first, items};
}
