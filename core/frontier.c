#include "sweep.h"
bool frontier_is_hopeless(Sweep *s, int32_t at) { (void)s, (void)at; return false; }
void forget_frontiers_in_use(Sweep *s) { (void)s; }
