// Constants of the SPECK family (Beaulieu et al., ePrint 2013/404).
// A size is a word length in bits and a number of key words: SPECK 64/128 is (32, 4).
package speck_pkg;

  // The number of rounds, or 0 for a size that SPECK does not define.
  function automatic int rounds(input int word_bits, input int key_words);
    case (word_bits * 10 + key_words)
      164, 243: rounds = 22;
      244:      rounds = 23;
      323:      rounds = 26;
      324:      rounds = 27;
      482:      rounds = 28;
      483:      rounds = 29;
      642:      rounds = 32;
      643:      rounds = 33;
      644:      rounds = 34;
      default:  rounds = 0;
    endcase
  endfunction

  // x rotates right by alpha, and y left by beta.
  function automatic int alpha(input int word_bits);
    alpha = word_bits == 16 ? 7 : 8;
  endfunction

  function automatic int beta(input int word_bits);
    beta = word_bits == 16 ? 2 : 3;
  endfunction

endpackage
