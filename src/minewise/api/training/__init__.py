"""The questions of the training page. It keeps the events, and says what day it is."""
