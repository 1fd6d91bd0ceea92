#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace tokenspot::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory create);

/// Points the home and settings folders at an empty folder that lasts as long as the process.
void useScratchHome();

/// Runs the suite named by the first argument, such as model/ledger/laws. The other arguments go to Qt Test.
int runSuite(QStringList arguments);

} // namespace tokenspot::test

/// Registers the Qt Test class of a *_test.cpp file.
#define TOKENSPOT_TEST(Suite)                                                                                          \
    [[maybe_unused]] const bool registered##Suite =                                                                    \
        tokenspot::test::registerSuite(__FILE__, [] { return std::unique_ptr<QObject>(new (Suite)); });
